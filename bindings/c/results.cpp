// Errors, and the handles that only carry a result.

#include <exception>

#include "handle.hpp"

namespace undercroft::c {

void Failure::set(const uc_error& error) noexcept {
    try {
        path_ = error.path;
        message_ = error.message;
        error_ = {error.code, path_.c_str(), message_.c_str()};
    } catch (const std::bad_alloc&) {
        error_ = out_of_memory;
    }
}

void Failure::set(const Error& error) noexcept {
    // Nothing here writes files, so there is no third code to pass on.
    const std::int32_t code = error.code == ErrorCode::bad_input ? UC_BAD_INPUT : UC_UNSATISFIABLE;
    set(uc_error{code, error.path.c_str(), error.message.c_str()});
}

void Failure::set_to_current_exception() noexcept {
    try {
        throw;
    } catch (const std::bad_alloc&) {
        error_ = out_of_memory;
    } catch (const std::exception& exception) {
        set(uc_error{UC_INTERNAL, "", exception.what()});
    } catch (...) {
        error_ = {UC_INTERNAL, "", "an unknown exception was thrown"};
    }
}

Error null_argument(std::string_view name) { return {.message = std::string(name) + " is NULL"}; }

std::int32_t copy_warning(const std::vector<Warning>& warnings, std::int32_t index,
                          uc_warning* out) {
    const Warning* warning = item_at(warnings, index);
    if (warning != nullptr && out != nullptr)
        *out = {warning->path.c_str(), warning->message.c_str()};
    return warning != nullptr;
}

namespace {

const io::ExportedFile* file_at(const uc_files* files, std::int32_t index) {
    return value_of(files) ? item_at(*files->value, index) : nullptr;
}

}  // namespace
}  // namespace undercroft::c

using namespace undercroft::c;

const char* uc_code_name(int32_t code) {
    switch (code) {
        case UC_BAD_INPUT:
            return "bad_input";
        case UC_UNSATISFIABLE:
            return "unsatisfiable";
        case UC_OUT_OF_MEMORY:
            return "out_of_memory";
        case UC_INTERNAL:
            return "internal";
        default:
            return "";
    }
}

const uc_error* uc_text_error(const uc_text* text) { return error_of(text); }
const char* uc_text_data(const uc_text* text) { return value_of(text) ? text->value->c_str() : ""; }
size_t uc_text_size(const uc_text* text) { return value_of(text) ? text->value->size() : 0; }
void uc_text_free(uc_text* text) { release(text); }

const uc_error* uc_grid_error(const uc_grid* grid) { return error_of(grid); }
const int32_t* uc_grid_data(const uc_grid* grid) {
    return value_of(grid) ? grid->value->data() : nullptr;
}
size_t uc_grid_size(const uc_grid* grid) { return value_of(grid) ? grid->value->size() : 0; }
void uc_grid_free(uc_grid* grid) { release(grid); }

const uc_error* uc_files_error(const uc_files* files) { return error_of(files); }
int32_t uc_files_count(const uc_files* files) {
    return value_of(files) ? static_cast<int32_t>(files->value->size()) : 0;
}
const char* uc_files_name(const uc_files* files, int32_t index) {
    const auto* file = file_at(files, index);
    return file ? file->name.c_str() : "";
}
const char* uc_files_data(const uc_files* files, int32_t index) {
    const auto* file = file_at(files, index);
    return file ? file->bytes.c_str() : "";
}
size_t uc_files_size(const uc_files* files, int32_t index) {
    const auto* file = file_at(files, index);
    return file ? file->bytes.size() : 0;
}
void uc_files_free(uc_files* files) { release(files); }
