add_folder_library(speed)
target_link_libraries(speed PUBLIC cli)
