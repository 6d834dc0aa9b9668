# Installation: the files, find_package(undercroft), pkg-config, and CPack's packages.

option(UNDERCROFT_INSTALL "Install undercroft with the project" ${PROJECT_IS_TOP_LEVEL})
if(NOT UNDERCROFT_INSTALL)
    return()
endif()

# Installs NAME.pc. Its paths are relative to the file itself, so an installation can be moved.
function(_undercroft_pkg_config name summary library requires)
    cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR
        BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR} OUTPUT_VARIABLE headers)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/undercroft.pc.in ${name}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

install(TARGETS undercroft_core EXPORT undercroft)
install(DIRECTORY include/undercroft TYPE INCLUDE PATTERN io EXCLUDE)
install(FILES LICENSE TYPE DOC)
_undercroft_pkg_config(undercroft "${PROJECT_DESCRIPTION}, for C++20" undercroft_core "")

if(TARGET undercroft_io)
    install(TARGETS undercroft_io EXPORT undercroft)
    install(FILES ${PROJECT_BINARY_DIR}/THIRD-PARTY-LICENSES.txt TYPE DOC)
    install(DIRECTORY include/undercroft/io DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/undercroft)
    _undercroft_pkg_config(undercroft-io "JSON, presets and formats for undercroft" undercroft_io
        "undercroft = ${PROJECT_VERSION}")
endif()
if(TARGET undercroft_c)
    install(TARGETS undercroft_c undercroft_c_static EXPORT undercroft)
    install(FILES bindings/c/include/undercroft.h TYPE INCLUDE)
    _undercroft_pkg_config(undercroft-c "${PROJECT_DESCRIPTION}, for C" undercroft "")
endif()
if(TARGET undercroft_cli)
    install(TARGETS undercroft_cli)
endif()

# MSVC cannot mix debug and release code, so one installation holds both.
foreach(target undercroft_core undercroft_io)
    if(MSVC AND TARGET ${target})
        set_target_properties(${target} PROPERTIES DEBUG_POSTFIX d)
    endif()
endforeach()

# The libraries depend on nothing, so the list of targets is the whole configuration.
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/undercroft)
install(EXPORT undercroft NAMESPACE undercroft:: FILE undercroftConfig.cmake
    DESTINATION ${config_folder})
include(CMakePackageConfigHelpers)
write_basic_package_version_file(undercroftConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/undercroftConfigVersion.cmake DESTINATION ${config_folder})

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_PACKAGE_FILE_NAME
        undercroft-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
    set(CPACK_PACKAGE_CONTACT "The undercroft authors")
    set(CPACK_PACKAGE_VENDOR ${CPACK_PACKAGE_CONTACT})
    set(CPACK_PACKAGE_DESCRIPTION
        "The undercroft program, with its libraries and headers for C++ and C.")
    set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION devel)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
    if(WIN32)
        set(CPACK_GENERATOR ZIP)
    elseif(EXISTS /etc/debian_version)
        set(CPACK_GENERATOR TGZ DEB)
    else()
        set(CPACK_GENERATOR TGZ)
    endif()
    include(CPack)
endif()
