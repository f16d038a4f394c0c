add_subdirectory(base)
add_subdirectory(os)

add_folder_library(engine FOLDERS notation pgn)
target_link_libraries(engine PUBLIC os base)
