add_folder_library(perft FOLDERS count suite diff TIERED count/kernel.c)
target_link_libraries(perft PUBLIC client games m)
