add_folder_library(solve)
target_link_libraries(solve PUBLIC client)
