#pragma once

// An endless world around a player, in constant memory: the chunk underfoot and the eight around
// it.

#include <map>
#include <optional>
#include <utility>

#include "map_view.hpp"

class World {
public:
    static constexpr int side = 48;  // Of a chunk, in tiles.

    /// The player is at the entrance. Only that chunk is made at once.
    explicit World(uc::Seed seed) : seed_(seed) {
        chunks_.emplace(Key{0, 0}, value_of(uc::generate(recipe_at({0, 0}), seed)));
        player_ = *chunks_.at({0, 0}).entrance();
    }

    /// Call it every frame. It spends about `work` units on the next chunk that is missing.
    void stream(int work) {
        std::erase_if(chunks_, [this](const auto& entry) { return !is_near(entry.first); });
        if (job_ && !is_near(pending_)) job_.reset();
        for (int i = 0; i < 9 && !job_; ++i) {
            pending_ = {here_.x + i % 3 - 1, here_.y + i / 3 - 1};
            if (!chunks_.contains(pending_))
                job_ = value_of(uc::Job::begin(recipe_at(pending_), seed_));
        }
        if (!job_ || job_->step(work) == uc::Status::pending) return;
        if (const uc::Error* error = job_->error()) require(false, error->message);
        chunks_.emplace(pending_, job_->take().value());
        job_.reset();
    }

    /// `offset` is from the player, and at most a chunk long. What is not made yet is wall.
    [[nodiscard]] uc::Tile tile(uc::Point offset) const {
        const auto [chunk, within] = locate(offset);
        const auto found = chunks_.find({chunk.x, chunk.y});
        return found != chunks_.end() ? *found->second.tile(within) : uc::Tile::wall;
    }

    void step(uc::Point offset) {
        if (uc::is_walkable(tile(offset))) std::tie(here_, player_) = locate(offset);
    }

    void draw(Window& window) const {
        constexpr int size = 12;
        constexpr uc::Point middle{Window::width / size / 2, Window::view_height / size / 2};
        for (int y = 0; y < Window::view_height / size; ++y) {
            for (int x = 0; x < Window::width / size; ++x) {
                const bool is_floor = uc::is_walkable(tile(uc::Point{x, y} - middle));
                window.fill({x * size, y * size, size, size}, is_floor ? floor_grey : wall_blue);
            }
        }
        window.fill({middle.x * size, middle.y * size, size, size}, player_red);
    }

    [[nodiscard]] uc::Point chunk_position() const { return here_; }
    [[nodiscard]] const uc::Dungeon& chunk() const { return chunks_.at({here_.x, here_.y}); }
    /// Within that chunk.
    [[nodiscard]] uc::Point player() const { return player_; }
    [[nodiscard]] std::size_t chunk_count() const { return chunks_.size(); }

private:
    using Key = std::pair<int, int>;

    static uc::Recipe recipe_at(Key key) {
        return {.width = side,
                .height = side,
                .layout = uc::Caves{},
                .chunk = uc::Point{key.first, key.second}};
    }

    [[nodiscard]] bool is_near(Key key) const {
        return std::abs(key.first - here_.x) <= 1 && std::abs(key.second - here_.y) <= 1;
    }

    /// A chunk, and a tile within it.
    [[nodiscard]] std::pair<uc::Point, uc::Point> locate(uc::Point offset) const {
        const uc::Point shifted = player_ + offset + uc::Point{side, side};
        return {here_ + uc::Point{shifted.x / side - 1, shifted.y / side - 1},
                {shifted.x % side, shifted.y % side}};
    }

    uc::Seed seed_;
    std::map<Key, uc::Dungeon> chunks_;
    uc::Point here_{};
    uc::Point player_{};
    std::optional<uc::Job> job_;
    Key pending_{};
};
