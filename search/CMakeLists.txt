add_subdirectory(syzygy)

add_folder_library(search FOLDERS mate skill tree TIERED tree/alphabeta.c)
target_link_libraries(search PUBLIC eval syzygy)
