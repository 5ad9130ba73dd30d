# find_package(Hindsight) reads this file, which defines the target Hindsight::Hindsight.
# Every path is relative to this file, so the bundle can be moved.
if(TARGET Hindsight::Hindsight)
  return()
endif()

# The processor is not always set when cross-compiling, and then the linker is left to check it.
if(NOT CMAKE_SYSTEM_NAME MATCHES "^(Linux|Windows)$"
   OR NOT CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64|x64)?$"
   OR CMAKE_SIZEOF_VOID_P EQUAL 4)
  set(Hindsight_FOUND FALSE)
  set(Hindsight_NOT_FOUND_MESSAGE
    "The bundle is for 64-bit Linux and Windows on x86-64. For any other target, build cmd/libhindsight with Go.")
  return()
endif()

get_filename_component(_hindsight_bundle "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
add_library(Hindsight::Hindsight SHARED IMPORTED)
set_target_properties(Hindsight::Hindsight PROPERTIES
  INTERFACE_INCLUDE_DIRECTORIES "${_hindsight_bundle}/include")
if(WIN32)
  set_target_properties(Hindsight::Hindsight PROPERTIES
    IMPORTED_LOCATION "${_hindsight_bundle}/win-x64/hindsight.dll"
    IMPORTED_IMPLIB "${_hindsight_bundle}/win-x64/hindsight.lib")
else()
  set_target_properties(Hindsight::Hindsight PROPERTIES
    IMPORTED_LOCATION "${_hindsight_bundle}/linux-x64/libhindsight.so"
    IMPORTED_SONAME libhindsight.so)
endif()
unset(_hindsight_bundle)
