cmake_minimum_required(VERSION 3.22)
project(Cockroach LANGUAGES CXX)

find_package(Scurry REQUIRED)
add_library(cockroach MODULE cockroach.cpp)
set_target_properties(cockroach PROPERTIES PREFIX "")
target_link_libraries(cockroach PRIVATE Scurry::species)
