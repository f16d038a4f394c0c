add_folder_library(check)
target_link_libraries(check PUBLIC client games)
