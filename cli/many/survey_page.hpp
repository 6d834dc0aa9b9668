#pragma once

#include <string>

#include "many/survey.hpp"

namespace undercroft::cli {

/// One HTML page that needs no other file and runs no script.
std::string survey_page(const Plan& plan, const Survey& survey);

}  // namespace undercroft::cli
