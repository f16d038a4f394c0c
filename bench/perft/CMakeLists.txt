add_folder_library(perft TIERED kernel.c)
target_link_libraries(perft PUBLIC games m)
