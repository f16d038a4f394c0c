# Sums of floats are vectorised only if they may be reordered.
add_folder_library(train TIERED adam.c gradient.c policy_gradient.c
  TIERED_FLAGS -ffast-math EXCEPT main.c)
target_link_libraries(train PUBLIC games m)

add_executable(tura-train main.c)
target_link_libraries(tura-train PRIVATE train)
