#include "games/dobble/view/draft.h"

#include "games/dobble/model/succession.h"

namespace kavics::dobble {
namespace {

// Room in a link for the moves of the longest game, and for the keys that any game has.
constexpr int kSpareLink = 1000;
constexpr size_t kLargestText = 1 << 20;  // bytes
// Correcting one of the first words that are typed would otherwise leave a deck behind each time.
constexpr int kFewestWorthADeck = 3;

Problem check_length(const Ui& ui, const Recipe& recipe) {
  if (count_of(recipe.link()) <= kLongestLink - kSpareLink) return std::nullopt;
  return Phrase("dobble.make.long_link", {{"limit", ui.catalogue.integer(kLongestLink)}});
}

// All the text on the cards, as the lines of a list.
std::string text_of(const Symbols& symbols) {
  std::string lines = lines_of(symbols.words);
  for (const Symbol& picture : symbols.pictures) lines += concat({"\n", picture.face});
  return lines;
}

bool is_own(const Recipe& recipe) { return recipe.symbols.own() > 0 || !recipe.name.empty(); }

void ask_review(Ui& ui, const Recipe& recipe) {
  ask_page(ui.host, "review", Json().text("lines", text_of(recipe.symbols)));
}

void ask_list(Ui& ui, const Recipe& recipe) {
  ask_page(ui.host, "write", Json().text("lines", lines_of(recipe.symbols.words)));
}

}  // namespace

Draft::Draft(const Recipe& recipe, bool is_kept)
    : is_kept_(is_kept), steps_(first_step(recipe)), whole_(now()) {
  make_cards();
}

Draft::Step Draft::first_step(const Recipe& recipe) {
  const Symbols& symbols = recipe.symbols;
  return {.recipe = recipe,
          .list = std::make_shared<WordList>(WordList{lines_of(symbols.words)}),
          .deck = decks_++,
          .is_new = symbols.words.empty(),
          .was_opened = is_own(recipe),
          .picks_filler = symbols.own() == 0 && symbols.filler == Filler::pictures};
}

void Draft::begin(Ui& ui) {
  if (is_kept_) ask_page(ui.host, "begin");
  keep(ui);
  ask_list(ui, recipe());
  ask_review(ui, recipe());
}

void Draft::make_cards() {
  const Recipe& made = recipe();
  cards_ = std::make_unique<Cards>(made.deck(), made.symbols, made.seed, made.cut);
  cards_->set_shuffled(made.shuffled);
}

Problem Draft::change(Ui& ui, const Recipe& recipe, std::string_view field) {
  Step step = now();
  step.picks_filler = step.picks_filler && recipe.symbols.filler == step.recipe.symbols.filler;
  step.recipe = recipe;
  return push(ui, step, field);
}

Problem Draft::type(Ui& ui, const std::string& text) {
  if (text.size() > kLargestText) return Phrase("dobble.make.long_text");
  typed_ = text;
  Json job;
  job.text("origin", "typed").text("text", text).text("before", list().text).text("reading", list().reading);
  ask_page(ui.host, "read", job);
  return std::nullopt;
}

void Draft::answer(Ui& ui, std::string_view question, std::string_view answer) {
  const std::string reading = concat({list().reading, "&", question, "=", answer});
  ask_page(ui.host, "read", Json().text("origin", "answered").text("text", text()).text("reading", reading));
}

Problem Draft::open(Ui& ui, const Recipe& recipe) {
  Problem problem = push(ui, first_step(recipe), {});
  if (!problem) ask_list(ui, recipe);
  return problem;
}

bool Draft::starts_deck(const Step& next, std::string_view origin) const {
  const Succession words(whole_.recipe.symbols.words, next.recipe.symbols.words);
  if (origin == "file") return words.lost > 0;
  const bool is_begun = whole_.is_new && count_of(whole_.recipe.symbols.words) < kFewestWorthADeck;
  // More text can change how all of it is read.
  const bool is_continued = next.list->text.starts_with(whole_.list->text);
  return origin == "typed" && words.is_replacement() && !is_begun && !is_continued;
}

Problem Draft::hear_list(Ui& ui, const Message& message) {
  const std::string& origin = message[1];
  WordList list{message[2], message[3]};
  list.read_details(message, 5);
  Step step = now();
  step.list = std::make_shared<WordList>(std::move(list));
  Symbols& symbols = step.recipe.symbols;
  if (origin == "written") {
    if (message[4] == lines_of(symbols.words) && !typed_) whole_ = steps_.amend(step);
    return std::nullopt;
  }
  if (origin == "typed" && typed_ != step.list->text) return std::nullopt;

  symbols.words = symbols_in(message[4]);
  if (symbols.words != recipe().symbols.words) symbols.without.clear();
  if (Problem problem = check_length(ui, step.recipe)) return problem;
  const std::string_view field = origin == "typed" ? "words" : "";
  const Step whole = whole_;
  if (starts_deck(step, origin)) {
    // The old deck gets back what was deleted on the way here, and Undo leads to that.
    if (whole.recipe.symbols.words != recipe().symbols.words) push(ui, whole, field);
    last_field_.clear();
    step.recipe.name.clear();
    step.deck = decks_++;
    step.is_new = true;
    step.was_opened = false;
    step.picks_filler = symbols.filler != Filler::numbers;
    step.predecessor = std::make_shared<Step>(whole);
  }
  const bool is_deleting = origin == "typed" && step.deck == whole.deck &&
                           Succession(whole.recipe.symbols.words, symbols.words).only_shrinks;
  Problem problem = push(ui, step, field);
  if (is_deleting) whole_ = whole;
  return problem;
}

void Draft::hear_review(Ui& ui, const Message& message) {
  if (message[1] != text_of(recipe().symbols)) return;
  review_ = {};
  review_.read_details(message, 3);
  const Step before = now();
  Step step = before;
  std::vector<int>& without = step.recipe.symbols.without;
  if (step.recipe.symbols.filler != Filler::pictures) return;
  for (const int64_t namesake : parse_counts(message[2]).value_or(std::vector<int64_t>())) {
    if (!holds(without, static_cast<int>(namesake))) without.push_back(static_cast<int>(namesake));
  }
  if (without == before.recipe.symbols.without) return;
  if (whole_.list == step.list) whole_ = step;
  steps_.amend(step);
  follow(ui, before);
}

Problem Draft::replace_predecessor(Ui& ui) {
  Step step = now();
  step.deck = now().predecessor->deck;
  step.recipe.name = now().predecessor->recipe.name;
  step.predecessor = nullptr;
  return push(ui, step, {});
}

Problem Draft::push(Ui& ui, Step step, std::string_view field) {
  Symbols& symbols = step.recipe.symbols;
  // Any picture may be what one of the user's symbols shows or names, in a language that Kavics does not
  // know.
  if (step.picks_filler) symbols.filler = symbols.own() > 0 ? Filler::tags : Filler::pictures;
  if (step.deck == now().deck && symbols.filler != recipe().symbols.filler) symbols.replaced.clear();
  if (Problem problem = check_length(ui, step.recipe)) return problem;
  const Step before = now();
  if (!field.empty() && field == last_field_) steps_.seek(steps_.cursor() - 1);
  last_field_ = field;
  steps_.push(std::move(step));
  whole_ = now();
  follow(ui, before);
  return std::nullopt;
}

void Draft::step(Ui& ui, int by) {
  const Step before = now();
  steps_.seek(steps_.cursor() + by);
  last_field_.clear();
  whole_ = now();
  follow(ui, before);
}

void Draft::follow(Ui& ui, const Step& before) {
  const Recipe& old = before.recipe;
  const Recipe& made = recipe();
  if (before.list != now().list) typed_.reset();
  if (old.symbols != made.symbols || old.size != made.size || old.cards != made.cards ||
      old.cut != made.cut || old.seed != made.seed || cards_->gallery().problem()) {
    make_cards();
  }
  cards_->set_shuffled(made.shuffled);
  ui.again();
  keep(ui);
  if (old.symbols != made.symbols) ask_review(ui, made);
}

// A deck with nothing of the user's in it is not stored, and so never takes the place of one that was.
void Draft::keep(Ui& ui) const {
  if (!is_kept_) return;
  Json job;
  job.number("deck", now().deck).flag("wasOpened", now().was_opened);
  ask_page(ui.host, "keep", job.text("link", is_own(recipe()) ? recipe().link() : ""));
}

}  // namespace kavics::dobble
