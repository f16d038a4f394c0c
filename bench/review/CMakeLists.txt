add_folder_library(review FOLDERS page)
target_link_libraries(review PUBLIC cli)
include(page/viewer.cmake)
