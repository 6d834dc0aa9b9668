#pragma once

// All that most games need from undercroft::core.

#include "undercroft/chunks.hpp"
#include "undercroft/dungeon.hpp"
#include "undercroft/job.hpp"
#include "undercroft/navigator.hpp"
#include "undercroft/recipe.hpp"
#include "undercroft/reroll.hpp"
#include "undercroft/seed.hpp"
#include "undercroft/version.hpp"
#include "undercroft/views.hpp"
