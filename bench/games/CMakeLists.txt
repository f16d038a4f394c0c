add_folder_library(games)
target_link_libraries(games PUBLIC cli)
