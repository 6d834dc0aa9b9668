# Writes the lettering's font into `output` as C++. An installed copy serves only if it is the
# pinned one, so that pictures are the same everywhere.
function(undercroft_embed_font output)
    set(sha256 f1e899278b7b4491aba5b6a8253c4b04c050cc59b21865be5c37559a775153cd)
    set(font /usr/share/fonts/truetype/crosextra/Caladea-Regular.ttf)
    set(license /usr/share/doc/fonts-crosextra-caladea/copyright)
    set(installed "")
    if(EXISTS ${font} AND EXISTS ${license})
        file(SHA256 ${font} installed)
    endif()
    if(NOT installed STREQUAL sha256)
        set(commit 336a529cfad3d103d6527752686f8331d13e820a)
        set(url https://github.com/huertatipografica/Caladea/raw/${commit})
        set(font ${PROJECT_BINARY_DIR}/third-party/caladea/Caladea-Regular.ttf)
        set(license ${PROJECT_BINARY_DIR}/third-party/caladea/OFL.txt)
        file(DOWNLOAD ${url}/fonts/ttf/Caladea-Regular.ttf ${font} EXPECTED_HASH SHA256=${sha256})
        file(DOWNLOAD ${url}/OFL.txt ${license}
            EXPECTED_HASH SHA256=ccdab61d371d8c8683a128a92cd7d498dbdb1d37689f7cb21f1bf6b16658d213)
    endif()
    undercroft_add_license(Caladea ${license})

    file(SIZE ${font} size)
    file(READ ${font} bytes HEX)
    string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
    string(REGEX REPLACE "([^\n][^\n])" "0x\\1," bytes "${bytes}")
    file(CONFIGURE OUTPUT ${output} @ONLY
        CONTENT "constexpr std::array<unsigned char, @size@> built_in_font{\n@bytes@};\n")
endfunction()
