# Gathers the licences of all that is compiled into the libraries and the program. They are taken
# from the very copies that the build uses, so they cannot drift from them.

function(undercroft_add_license name file)
    file(READ ${file} text)
    set_property(GLOBAL APPEND_STRING PROPERTY undercroft_licenses
        "\n======== ${name} ========\n\n${text}")
endfunction()

# Looks beside an installed `header` in the places of Debian, Arch, Fedora, vcpkg and Homebrew.
function(undercroft_add_installed_license name header debian_package)
    file(REAL_PATH ${header} header)
    string(REGEX REPLACE "/include/.*" "" prefix ${header})
    file(GLOB files LIST_DIRECTORIES false
        ${prefix}/share/doc/${debian_package}/copyright ${prefix}/share/licenses/${name}/LICENSE*
        ${prefix}/share/licenses/nlohmann-${name}/LICENSE* ${prefix}/share/${name}/copyright
        ${prefix}/share/nlohmann-${name}/copyright ${prefix}/LICENSE*)
    if(files)
        list(GET files 0 file)
        undercroft_add_license(${name} ${file})
    else()
        set_property(GLOBAL APPEND PROPERTY undercroft_missing_licenses ${name})
    endif()
endfunction()

# Writes the licences that have been added so far.
function(undercroft_write_licenses output)
    get_property(texts GLOBAL PROPERTY undercroft_licenses)
    get_property(missing GLOBAL PROPERTY undercroft_missing_licenses)
    if(missing)
        list(JOIN missing ", " missing)
        message(NOTICE "No licence is installed with ${missing}. Add it to what you distribute.")
    endif()
    file(WRITE ${output} "undercroft contains the following work of others.\n${texts}")
endfunction()
