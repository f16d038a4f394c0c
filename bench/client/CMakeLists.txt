add_folder_library(client)
target_link_libraries(client PUBLIC cli)
