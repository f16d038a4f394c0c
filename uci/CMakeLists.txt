add_folder_library(uci EXCEPT main.c)
target_link_libraries(uci PUBLIC check games match perft review solve speed)

add_executable(tura main.c)
target_link_libraries(tura PRIVATE uci)
