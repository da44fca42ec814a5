// The box of words, what was read from it, and the choices of how to read it.
#include "games/dobble/view/maker.h"
#include "games/dobble/view/size_choice.h"

namespace kavics::dobble {
namespace {

constexpr std::string_view kHeadingWords[] = {"word", "heading"};
// More text than this would slow every pass, so the box shows the words that were read from it.
constexpr size_t kLongestShown = 20000;
constexpr int kMostColumns = 30;
constexpr size_t kMostNamed = 12;

std::string first_few(std::vector<std::string> words) {
  if (words.size() > kMostNamed) {
    words.resize(kMostNamed);
    words.emplace_back("…");
  }
  return join(words, " · ");
}

}  // namespace

void Maker::edit_words(Ui& ui, Flow& flow) {
  file_chooser(ui, flow.row(kTouchSize, kSmallGap), kChooserId, ui.say("dobble.make.add"));
  const std::string name = ui.say("dobble.make.words");
  flow.caption(name);
  const std::string text =
      draft_.text().size() > kLongestShown ? written(recipe().symbols.words) : draft_.text();
  if (const std::string* typed =
          text_field(ui, flow.row(116, 10), "dobble/words", name, text, Entry::lines)) {
    // What was chosen for one list should not outlive it.
    const bool is_new = typed->size() < 2 || typed->compare(0, 2, text, 0, 2) != 0;
    note(draft_.set_text(ui, *typed, is_new ? Reading() : draft_.reading(), "words"));
  }

  const WordList& list = draft_.list();
  const auto mention = [&](std::string_view what, Role role, const std::string& words, int limit) {
    if (words.empty()) return;
    const std::string said = ui.say(concat({"dobble.make.", what}), {{"words", words}, {"limit", limit}});
    quote_row(ui, flow, concat({"dobble/", what}), role, said);
  };
  mention("repeats", Role::alert, first_few(list.repeats), 0);
  mention("too_long", Role::alert, first_few(list.too_long), kLongestWord);
  mention("more", Role::alert, list.has_more ? list.words.back() : "", kMostSymbols);
  mention("skipped", Role::status, list.heading, 0);
  const bool is_ambiguous = list.separators.size() > 1 || !list.heading.empty();
  mention("read", Role::status, is_ambiguous ? first_few(list.words) : "", 0);
  edit_reading(ui, flow);
}

void Maker::edit_reading(Ui& ui, Flow& flow) {
  const WordList& list = draft_.list();
  Reading reading = draft_.reading();
  bool changed = false;
  if (list.separators.size() > 1) {
    Choice marks{.id = "dobble/separator", .label = ui.say("dobble.make.separator")};
    for (const Separator separator : list.separators) {
      const std::string word(kSeparatorWords[static_cast<int>(separator)]);
      if (separator == list.separator) marks.chosen = count_of(marks.options);
      marks.options.push_back({word, ui.say(concat({"dobble.make.separator.", word}))});
    }
    if (const auto picked = flow.choice(marks)) {
      reading = {list.separators[*picked], {}, reading.heading};
      changed = true;
    }
  }
  if (list.columns > 1) {
    Choice columns = number_choice("dobble/column", ui.say("dobble.make.column"), 0,
                                   std::min(list.columns, kMostColumns), list.column + 1);
    columns.options[0] = {"all", ui.say("dobble.make.column.all")};
    if (const auto picked = flow.choice(columns)) {
      reading.column = *picked - 1;
      changed = true;
    }
  }
  bool has_heading = !list.heading.empty();
  if ((list.may_have_heading || has_heading) &&
      flow.choose("dobble/heading", "dobble.make.first", kHeadingWords, has_heading)) {
    reading.heading = has_heading;
    changed = true;
  }
  if (changed) note(draft_.set_text(ui, std::string(draft_.text()), reading));
}

}  // namespace kavics::dobble
