add_folder_library(cli)
target_link_libraries(cli PUBLIC search)
