#include "games/dobble/view/draft.h"

namespace kavics::dobble {
namespace {

// Room in a link for the moves of the longest game, and for the keys that any game has.
constexpr int kSpareLink = 1000;

Reading exactly(const Recipe& recipe) {
  const bool is_guessed_right = read_words(written(recipe.symbols.words)).words == recipe.symbols.words;
  return is_guessed_right ? Reading() : Reading{Separator::none, kEveryColumn, false};
}

std::vector<int> namesakes(const Ui& ui, const std::vector<std::string>& words) {
  std::string all = "\n";
  for (const std::string& word : words) all += concat({folded(word), "\n"});
  std::vector<int> pictures;
  for (int picture = 1; picture <= kMostSymbols && !words.empty(); ++picture) {
    const std::string name = folded(ui.say(concat({"dobble.picture.", picture})));
    if (all.find(concat({"\n", name, "\n"})) != all.npos) pictures.push_back(picture);
  }
  return pictures;
}

bool is_worth_keeping(const Recipe& recipe) { return recipe.symbols.own() > 0 || !recipe.name.empty(); }

}  // namespace

void ask_page(Host& host, std::string_view action, Json details) {
  host.request("dobble", details.text("action", action));
}

Draft::Draft(const Recipe& recipe)
    : texts_{written(recipe.symbols.words)},
      steps_({recipe, exactly(recipe)}),
      list_(read_words(text(), reading())) {
  make_cards();
}

void Draft::make_cards() {
  const Recipe& made = recipe();
  cards_ = std::make_unique<Cards>(made.deck(), made.symbols.keys(full_count(made.size)), made.seed,
                                   Style{made.cut, made.symbols.airy});
  cards_->set_shuffled(made.shuffled);
}

void Draft::avoid_namesakes(Ui& ui) {
  Step step = now();
  if (steps_.last() > 0 || !step.recipe.symbols.without.empty()) return;
  step.recipe.symbols.without = namesakes(ui, step.recipe.symbols.words);
  steps_ = History(step);
  make_cards();
}

Problem Draft::change(Ui& ui, const Recipe& recipe, std::string_view field) {
  Step step = now();
  step.recipe = recipe;
  return push(ui, step, field);
}

Problem Draft::set_text(Ui& ui, std::string_view text, const Reading& reading, std::string_view field) {
  if (text.size() > kLargestWordList) return Phrase("dobble.make.long_text");
  Step step = now();
  step.reading = reading;
  step.recipe.symbols.words = read_words(text, reading).words;
  step.recipe.symbols.without = namesakes(ui, step.recipe.symbols.words);
  if (text != texts_[step.text]) {
    step.text = count_of(texts_);
    texts_.emplace_back(text);
  }
  return push(ui, step, field);
}

Problem Draft::open(Ui& ui, const Recipe& recipe) {
  texts_.push_back(written(recipe.symbols.words));
  return push(ui, {recipe, exactly(recipe), count_of(texts_) - 1, now().deck + 1}, {});
}

Problem Draft::push(Ui& ui, Step step, std::string_view field) {
  if (count_of(step.recipe.link()) > kLongestLink - kSpareLink) {
    return Phrase("dobble.make.long_link", {{"limit", ui.catalogue.integer(kLongestLink)}});
  }
  const Step before = now();
  if (!field.empty() && field == last_field_) steps_.seek(steps_.cursor() - 1);
  last_field_ = field;
  steps_.push(std::move(step));
  follow(ui, before);
  return std::nullopt;
}

void Draft::step(Ui& ui, int by) {
  const Step before = now();
  steps_.seek(steps_.cursor() + by);
  last_field_.clear();
  follow(ui, before);
}

void Draft::follow(Ui& ui, const Step& before) {
  const Recipe& old = before.recipe;
  const Recipe& made = recipe();
  list_ = read_words(text(), reading());
  if (old.symbols != made.symbols || old.size != made.size || old.cards != made.cards ||
      old.cut != made.cut || old.seed != made.seed || cards_->gallery().problem()) {
    make_cards();
  }
  cards_->set_shuffled(made.shuffled);
  ui.again();

  const bool replaces = before.deck == now().deck && is_worth_keeping(old);
  if (!replaces && !is_worth_keeping(made)) return;
  Json kept;
  kept.text("link", is_worth_keeping(made) ? made.link() : "").text("replaces", replaces ? old.link() : "");
  ask_page(ui.host, "keep", kept);
}

}  // namespace kavics::dobble
