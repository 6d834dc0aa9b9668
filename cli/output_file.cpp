#include "output_file.hpp"

#include <utility>

#include "console.hpp"
#include "inputs.hpp"
#include "typed.hpp"

namespace undercroft::cli {

Argument output_argument(std::string help) { return {"-o,--output", "FILE", std::move(help)}; }

Argument force_argument() {
    return {"--force", "", "Write even over an input, or over a side file that has been changed."};
}

std::string extension_of(const std::string& file) {
    const std::u8string extension = path_of(file).extension().u8string();
    return lower_case(
        std::string(extension.begin() + (extension.empty() ? 0 : 1), extension.end()));
}

bool names_a_document(const std::string& file) {
    constexpr std::string_view extensions =
        " ai apng ase aseprite avif bmp dds emf eps exr gif heic heif ico jfif jpe jpeg jpg jxl kra"
        " pbm pcx pgm png ppm ps psd svg svgz tga tif tiff webp wmf xcf"
        " doc docx epub htm html md odg odp ods odt pages pdf ppt pptx rtf xls xlsx xps"
        " blend dae dwg dxf fbx glb gltf obj ply stl usd usdz ";
    return extensions.find(" " + extension_of(file) + " ") != std::string_view::npos;
}

void TextOutput::declare(Arguments& arguments, const Argument& argument) {
    arguments.text(argument, file_);
}

Result<void> TextOutput::check(std::string_view extension, const Sources& sources) const {
    if (file_ == "") return usage_error("--output", "needs a file name");
    if (!file_ || file_ == "-") return {};
    if (auto ok = sources.check_contents(*file_, ""); !ok) return ok;
    const std::string given = extension_of(*file_);
    if (names_a_document(*file_) && (given == "htm" ? "html" : given) != extension) {
        return usage_error(*file_, "this command does not write ." + given + "; name the file ." +
                                       std::string(extension));
    }
    return io::check_writable(path_of(*file_));
}

Result<void> TextOutput::write(std::string_view text) const {
    if (file_ && file_ != "-") return io::save_file(path_of(*file_), text);
    print_text(text);
    return {};
}

}  // namespace undercroft::cli
