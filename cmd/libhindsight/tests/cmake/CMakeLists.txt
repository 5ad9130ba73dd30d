# A project that knows nothing of Hindsight but its bundle. Copy examples/judge.c and must.h beside it.
cmake_minimum_required(VERSION 3.21)
project(Judge C)

find_package(Hindsight 0.1 REQUIRED)
add_executable(judge judge.c)
target_link_libraries(judge PRIVATE Hindsight::Hindsight)

# Windows looks for a DLL beside the program.
if(WIN32)
  add_custom_command(TARGET judge POST_BUILD
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_RUNTIME_DLLS:judge> $<TARGET_FILE_DIR:judge>)
endif()
