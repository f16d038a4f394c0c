# Sums of floats are vectorised only if they may be reordered.
add_folder_library(train FOLDERS endings fit loop tune wdl EXCEPT main.c
  TIERED endings/descent.c fit/adam.c fit/gradient.c fit/policy_gradient.c
  TIERED_FLAGS -ffast-math)
target_link_libraries(train PUBLIC games m)

add_executable(tura-train main.c)
target_link_libraries(tura-train PRIVATE train)
