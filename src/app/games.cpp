#include "app/games.h"

#include "app/lesson/views.h"
#include "app/questions.h"
#include "games/coins/view/game.h"
#include "games/dobble/view/game.h"
#include "games/fibonacci/view/game.h"
#include "games/nim/view/game.h"
#include "games/queen/view/game.h"
#include "games/race/view/game.h"
#include "games/split/view/game.h"
#include "games/triangle/view/game.h"
#include "games/trick/view/game.h"

namespace kavics {

constexpr View kLessonViews[] = {
    {.name = "play", .open = lesson::open_lesson, .has_tab = false, .is_saved = false, .module = ""},
    {.name = "make", .open = lesson::open_draft, .has_tab = false, .is_saved = false, .module = "-tools"},
    {.name = "class",
     .open = lesson::open_class_picture,
     .has_tab = false,
     .is_saved = false,
     .module = "-tools"},
};
const Game kLessons{.id = "lesson", .views = kLessonViews};

constexpr View kQuestionViews[] = {
    {.name = "play", .open = open_questions, .has_tab = false, .is_saved = false, .module = ""}};
constexpr Game kQuestions{.id = "questions", .views = kQuestionViews};

std::span<const Game* const> all_games() {
  static constexpr const Game* kGames[] = {
      &splitting::kGame, &race::kGame,  &fibonacci::kGame, &queen::kGame, &triangle::kGame,
      &coins::kGame,     &trick::kGame, &dobble::kGame,    &nim::kGame,
  };
  return kGames;
}

const Game* find_game(std::string_view id) {
  for (const Game* game : all_games()) {
    if (game->id == id) return game;
  }
  if (id == kQuestions.id) return &kQuestions;
  return id == kLessons.id ? &kLessons : nullptr;
}

const View* find_view(const Link& link) {
  const Game* game = find_game(link.game);
  return game ? game->find(link.view) : nullptr;
}

Phrase why_unknown(const Link& link) {
  std::vector<std::string> known;
  if (const Game* game = find_game(link.game)) {
    for (const View& view : game->views) known.emplace_back(view.name);
    return Phrase("link.no_view", {{"view", excerpt(link.view)}, {"known", join(known, ", ")}});
  }
  for (const Game* game : all_games()) known.emplace_back(game->id);
  return Phrase("link.no_game", {{"game", excerpt(link.game)}, {"known", join(known, ", ")}});
}

}  // namespace kavics
