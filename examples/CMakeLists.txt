cmake_minimum_required(VERSION 3.16)
project(sandtable_example LANGUAGES C)

find_package(sandtable 2.0 REQUIRED)
add_executable(play play.c)
target_link_libraries(play PRIVATE sandtable::sandtable)
