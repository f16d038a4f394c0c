add_folder_library(match)
target_link_libraries(match PUBLIC client games)
