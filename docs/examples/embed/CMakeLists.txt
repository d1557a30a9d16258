cmake_minimum_required(VERSION 3.22)
project(Embed LANGUAGES CXX)

find_package(Scurry REQUIRED)
add_executable(game game.cpp)
target_link_libraries(game PRIVATE Scurry::core)
