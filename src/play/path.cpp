#include "play/path.h"

#include "core/date.h"
#include "play/saves.h"

namespace kavics {
namespace {

constexpr std::string_view kLatestGame = "home/latest";

std::string under_way_key(std::string_view game) { return concat({game, "/under-way"}); }

}  // namespace

Path::Path(const Game& game, const Storage& stored)
    : game_(game), has_won_challenge_(!stored.read(concat({"done/", game.id})).empty()) {
  // A challenge asked for what these levels do.
  for (const std::string_view pattern : game.levels) {
    const bool was_asked = count() < game.core_levels && pattern.starts_with("kind=win&");
    solved_.push_back(has_won_challenge_ && was_asked ? 1 : 0);
  }
  const std::string text = stored.read(concat({"path/", game.id}));
  for (const std::string_view item : split(text, '\n')) {
    if (const int64_t level = parse_count(item).value_or(0); level >= 1 && level <= count())
      solved_[level - 1] = 1;
  }
}

int Path::count_solved() const { return static_cast<int>(std::count(solved_.begin(), solved_.end(), 1)); }

int Path::first_unsolved() const {
  for (const int level : order_of_play(game_)) {
    if (!is_solved(level)) return level;
  }
  return kFreePlay;
}

bool Path::has_badge() const {
  return has_won_challenge_ || std::count(solved_.begin(), solved_.begin() + game_.core_levels, 0) == 0;
}

Award Path::tick(std::string_view game, int level) { return {concat({"path/", game}), concat({level})}; }

Link Path::link_to(std::string_view game, int level) {
  Link link{std::string(game), level == kFreePlay ? "play" : "path"};
  if (level != kFreePlay) kLevel.write(link, level);
  return link;
}

const Chapter& chapter_of(const Game& game, int level) {
  return *std::ranges::find_if(
      game.chapters, [=](const Chapter& chapter) { return std::ranges::count(chapter.levels(), level) > 0; });
}

std::string title_of(const Catalogue& strings, const Game& game, const Chapter& chapter) {
  return strings.say(concat({game.id, ".chapter.", chapter.name}));
}

std::vector<int> order_of_play(const Game& game) {
  std::vector<int> order;
  for (const Chapter& chapter : game.chapters) {
    for (const int level : chapter.levels()) order.push_back(level);
  }
  return order;
}

int level_after(const Game& game, int level) {
  std::vector<int> order = order_of_play(game);
  order.push_back(Path::kFreePlay);
  return *std::next(std::ranges::find(order, level));
}

Link under_way(const Game& game, const Storage& stored) {
  const Path path(game, stored);
  const std::string noted = stored.read(under_way_key(game.id));
  if (noted.empty()) {
    // A game that was saved before there were levels.
    const Result<Link> saved = Link::parse(stored.read(concat({game.id, "/play"})));
    if (saved && (saved->find(kMoves.name) || saved->find("marks")))
      return Path::link_to(game.id, Path::kFreePlay);
  }
  const Result<Link> place = Link::parse(noted);
  return place && place->game == game.id ? *place : Path::link_to(game.id, path.first_unsolved());
}

int level_to_go_on(const Game& game, const Storage& stored) {
  Storage saved = stored;
  const Path path(game, stored);
  const std::vector<int> order = order_of_play(game);
  for (const int level : order) {
    if (!path.is_solved(level) && !Saves(saved, Path::link_to(game.id, level)).current().empty())
      return level;
  }
  return path.first_unsolved() == Path::kFreePlay ? order.back() : path.first_unsolved();
}

std::string latest_game(const Storage& stored) { return stored.read(kLatestGame); }

void note_under_way(Storage& storage, const Link& place, bool is_over) {
  // A day's puzzle has a way in of its own.
  if (place.find(kDate.name)) return;
  storage.write(under_way_key(place.game), is_over ? Link().text() : place.text());
  storage.write(kLatestGame, place.game);
}

int read_day(Fields& fields) {
  const std::string date = kDate.read_text(fields);
  const std::optional<int> day = day_of(date);
  if (!day) fields.refuse(Phrase("today.bad_date", {{"value", excerpt(date)}}));
  return day.value_or(0);
}

Award daily_tick(std::string_view game, int day) { return {concat({"today/", game}), date_of(day)}; }

bool has_earned(const Storage& stored, const Award& award) {
  return concat({"\n", stored.read(award.key), "\n"}).find(concat({"\n", award.value, "\n"})) !=
         std::string::npos;
}

}  // namespace kavics
