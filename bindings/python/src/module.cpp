// The module itself, its errors, and what the library offers.

#include "native.hpp"
#include "undercroft/io/formats.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/version.hpp"

namespace undercroft::python {
namespace {

const char* exception_name(ErrorCode code) {
    switch (code) {
        case ErrorCode::bad_input:
            return "BadInputError";
        case ErrorCode::unsatisfiable:
            return "UnsatisfiableError";
        case ErrorCode::write_failed:
            return "WriteFailedError";
    }
    return "UndercroftError";
}

/// Messages quote input, which may not be UTF-8.
nb::object lenient_text(const std::string& text) {
    return nb::bytes(text.data(), text.size()).attr("decode")("utf-8", "replace");
}

void raise_in_python(const std::exception_ptr& thrown, void* /*payload*/) {
    try {
        std::rethrow_exception(thrown);
    } catch (const Raised& raised) {
        const Error& error = raised.error;
        const nb::object type =
            nb::module_::import_("undercroft._errors").attr(exception_name(error.code));
        PyErr_SetObject(type.ptr(),
                        type(lenient_text(error.message), lenient_text(error.path)).ptr());
    }
}

void bind_library(nb::module_& module) {
    module.attr("version") = version;
    module.def("presets", [] {
        nb::list list;
        for (const io::Preset& preset : io::presets()) {
            list.append(nb::make_tuple(preset.name, preset.summary, preset.json));
        }
        return list;
    });
    module.def("formats", [] {
        nb::list list;
        for (const io::Format& format : io::formats()) {
            list.append(nb::make_tuple(format.name, format.extensions, format.media_type,
                                       format.summary, format.binary, format.holds_floors));
        }
        return list;
    });
    module.def("recipe_schema", io::recipe_schema);
    module.def("map_schema", io::map_schema);
    module.def("export_schema", [] {
        io::ExportOptions defaults;
        return io::options_schema(OptionGroup::of(defaults));
    });
}

}  // namespace
}  // namespace undercroft::python

NB_MODULE(_native, module) {
    using namespace undercroft::python;
    // A program may well end with dungeons still alive.
    nb::set_leak_warnings(false);
    nb::register_exception_translator(raise_in_python);
    bind_library(module);
    bind_dungeon(module);
    bind_generation(module);
    bind_navigator(module);
    bind_toolbox(module);
}
