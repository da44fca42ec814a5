#include "games/dobble/model/pages.h"
#include "games/dobble/view/maker.h"
#include "games/dobble/view/size_choice.h"
#include "ui/widgets/label.h"
#include "ui/widgets/quote.h"

namespace kavics::dobble {
namespace {

constexpr std::string_view kPartWords[] = {"symbols", "print", "decks"};
constexpr std::string_view kHeadingWords[] = {"word", "heading"};
// More text than this would slow every pass, so the box shows the words that were read from it.
constexpr size_t kLongestShown = 20000;
constexpr int kMostColumns = 30;
constexpr size_t kMostNamed = 12;

void quote_row(Ui& ui, Flow& flow, std::string_view id, Role role, std::string_view text) {
  quote(ui, flow.row(quote_height(ui, text, flow.width()), 10), id, role, text);
}

std::string first_few(std::vector<std::string> words) {
  if (words.size() > kMostNamed) {
    words.resize(kMostNamed);
    words.emplace_back("…");
  }
  return join(words, " · ");
}

void chooser_row(Ui& ui, Flow& flow, std::string_view label) {
  file_chooser(ui, flow.row(kTouchSize, kSmallGap), "dobble/import", label);
}

std::string title_of(const Ui& ui, const std::string& address) {
  const Result<Link> link = Link::parse(address);
  if (!link) return excerpt(address);
  const Fields fields(*link);
  if (!trimmed(fields.exact("name")).empty()) return fields.exact("name");
  const std::string words = fields.exact("words");
  if (!words.empty())
    return excerpt(join(read_words(words, {Separator::none, kEveryColumn, false}).words, ", "));
  const std::string pictures = fields.exact("pictures");
  return ui.say("dobble.make.untitled", {{"count", count_of(split(pictures, '.'))}});
}

}  // namespace

void Maker::show_panel(Ui& ui, Rect rect) {
  const Rect top = rect.cut_top(kTouchSize + 10);
  const Choice parts = choice_of(ui, "dobble/part", "dobble.make.part", kPartWords, static_cast<int>(part_));
  if (const auto picked = choice(ui, {top.x + 10, top.y + 10, top.w - 20, kTouchSize}, parts)) {
    part_ = static_cast<Part>(*picked);
  }
  const Option& part = parts.options[static_cast<int>(part_)];
  Flow flow(ui, concat({"dobble/form/", part.id}), part.label, rect);
  if (part_ == Part::decks) return show_shelf(ui, flow);
  if (part_ == Part::symbols) edit_words(ui, flow);

  Recipe edited = recipe();
  if (part_ == Part::symbols) {
    edit_size(ui, flow, edited);
  } else {
    edit_print(ui, flow, edited);
  }
  if (ui.input.has_signal() && edited.link() != recipe().link()) note(draft_.change(ui, edited));
}

void Maker::edit_words(Ui& ui, Flow& flow) {
  chooser_row(ui, flow, ui.say("dobble.make.add"));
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
    Choice columns{"dobble/column",
                   ui.say("dobble.make.column"),
                   {{"all", ui.say("dobble.make.column.all")}},
                   list.column + 1};
    for (int column = 1; column <= std::min(list.columns, kMostColumns); ++column) {
      columns.options.push_back({concat({column}), concat({column})});
    }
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

void Maker::edit_size(Ui& ui, Flow& flow, Recipe& edited) {
  int size = edited.size;
  if (choose_size(ui, flow, "dobble/size", size)) edited.resize(size);
  const int needed = full_count(size);
  const int own = edited.symbols.own();
  flow.note(ui.say("dobble.make.needs", {{"size", size}, {"others", size - 1}, {"needed", needed}}));
  if (own > 0) {
    const char* standing = own < needed   ? "dobble.make.short"
                           : own > needed ? "dobble.make.over"
                                          : "dobble.make.exact";
    quote_row(ui, flow, "dobble/standing", Role::status,
              ui.say(standing, {{"own", own}, {"count", std::abs(needed - own)}}));
    const int fitting = size_for(own);
    if (fitting != size && own >= full_count(fitting) &&
        flow.button({"dobble/fit", ui.say("dobble.make.fit", {{"size", fitting}}), Look::gold})) {
      edited.resize(fitting);
      ui.focus("dobble/size");
    }
    flow.row(0, kSmallGap);
  }
  if (own < needed) flow.choose("dobble/fill", "dobble.make.fill", kFillerWords, edited.symbols.filler);
  flow.choose("dobble/spacing", "dobble.spacing", kSpacingWords, edited.symbols.airy);
  const Stepper cards{"dobble/count", ui.say("dobble.length"), edited.cards, kFewestCards,
                      full_count(edited.size)};
  if (const auto count = flow.stepper(cards)) {
    edited.cards = static_cast<int>(*count);
    edited.shuffled.clear();
  }
  flow.note(ui.say("dobble.make.private"));
}

void Maker::edit_print(Ui& ui, Flow& flow, Recipe& edited) {
  flow.choose("dobble/shape", "dobble.make.shape", kCutWords, edited.cut);
  const Stepper width{"dobble/mm", ui.say("dobble.make.width"), edited.width, kNarrowestCard, kWidestCard};
  if (const auto millimetres = flow.stepper(width)) edited.width = static_cast<int>(*millimetres);
  flow.choose("dobble/paper", "dobble.make.paper", kPaperWords, edited.paper);
  flow.choose("dobble/backs", "dobble.make.backs", kBackWords, edited.backs);
  const Pages pages(edited);
  flow.text(
      ui.say("dobble.make.sheets", {{"count", pages.sheets_for(edited.cards)}, {"each", pages.per_sheet()}}));
  flow.note(ui.say(edited.backs ? "dobble.make.duplex" : "dobble.make.actual"));
  flow.note(ui.say("dobble.rules.5"));
}

void Maker::show_shelf(Ui& ui, Flow& flow) {
  const std::string label = ui.say("dobble.make.name");
  flow.caption(label);
  if (const std::string* typed =
          text_field(ui, flow.row(kTouchSize, 10), "dobble/name", label, recipe().name, Entry::line)) {
    Recipe edited = recipe();
    edited.name = *typed;
    const Phrase too_long("dobble.make.long_name", {{"limit", kLongestWord}});
    note(letters_in(*typed) > kLongestWord ? too_long : draft_.change(ui, edited, "name"));
  }
  if (flow.button({"dobble/export", ui.say("dobble.make.export")})) {
    ask_page(ui.host, "export", Json().text("link", recipe().link()).text("name", recipe().name));
  }
  chooser_row(ui, flow, ui.say("dobble.make.import"));
  if (flow.button({"dobble/new", ui.say("dobble.make.new")})) {
    note(draft_.open(ui, {.seed = ui.host.fresh_seed()}));
    part_ = Part::symbols;
  }
  flow.note(ui.say("dobble.make.kept"));
  if (!removed_.empty() && flow.button({"dobble/restore", ui.say("dobble.make.restore"), Look::gold})) {
    ask_page(ui.host, "keep", Json().text("link", std::exchange(removed_, {})).text("replaces", ""));
  }

  const std::string current = recipe().link();
  for (int index = 0; index < count_of(shelf_); ++index) {
    const std::string id = concat({"dobble/deck/", index});
    const std::string title = title_of(ui, shelf_[index]);
    const float width = flow.width() - 2 * (kTouchSize + kSmallGap);
    Rect row = flow.row(std::max(quote_height(ui, title, width), kTouchSize), kSmallGap);
    const Rect place = row.cut_left(width, kSmallGap);
    quote(ui, place.inset(0, (row.h - quote_height(ui, title, width)) / 2), id, Role::text, title);
    row = row.inset(0, (row.h - kTouchSize) / 2);
    const bool is_open = shelf_[index] == current;
    if (button(ui, row.cut_left(kTouchSize, kSmallGap),
               {concat({id, "/open"}), ui.say("dobble.make.open", {{"name", title}}), Look::plain,
                is_open ? Icon::check : Icon::forward, true, is_open}) &&
        !is_open) {
      open_link(ui, shelf_[index]);
    }
    if (button(ui, row,
               {concat({id, "/remove"}), ui.say("dobble.make.remove", {{"name", title}}), Look::plain,
                Icon::close})) {
      removed_ = shelf_[index];
      ask_page(ui.host, "keep", Json().text("link", "").text("replaces", removed_));
    }
  }
}

}  // namespace kavics::dobble
