// The deck's name and file, the decks that this device keeps, and the ready ones.
#include "games/dobble/view/maker.h"
#include "ui/widgets/quote.h"

namespace kavics::dobble {
namespace {

// web/src/dobble/ready-decks.ts makes them. It takes any other word for a language.
constexpr std::string_view kSumDecks[] = {"times", "fractions"};

}  // namespace

std::string Maker::title_of(const Ui& ui, const Recipe& recipe) {
  if (!trimmed(recipe.name).empty()) return recipe.name;
  std::vector<std::string> names;
  for (const Symbol& word : recipe.symbols.words) names.push_back(word.name);
  if (!names.empty()) return excerpt(join(names, ", "));
  const int pictures = count_of(recipe.symbols.pictures);
  return pictures > 0 ? ui.say("dobble.make.untitled", {{"count", pictures}}) : ui.say("dobble.make.blank");
}

void Maker::hear_shelf(const Ui& ui, const Message& message) {
  open_id_ = message[1];
  shelf_.clear();
  std::vector<std::string> titles;
  // From the oldest, which keeps the plain title where several have the same.
  for (size_t at = message.size() - 1; at > 1; at -= 2) {
    const Result<Link> link = Link::parse(message[at]);
    std::string title = excerpt(message[at]);
    if (link) {
      Fields fields(*link);
      title = title_of(ui, Recipe::read(fields, 0));
    }
    titles.push_back(title);
    const int number = static_cast<int>(std::count(titles.begin(), titles.end(), title));
    shelf_.insert(shelf_.begin(),
                  {message[at - 1], message[at], number > 1 ? concat({title, " (", number, ")"}) : title});
  }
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
  file_chooser(ui, flow.row(kTouchSize, kSmallGap), kChooserId, ui.say("dobble.make.import"));
  if (flow.button({"dobble/new", ui.say("dobble.make.new")})) {
    open_blank(ui);
    part_ = Part::symbols;
  }
  flow.note(ui.say(draft_.is_kept() ? "dobble.make.kept" : "dobble.make.not_kept"));
  for (int index = 0; index < count_of(shelf_); ++index) show_kept(ui, flow, index);
  if (!removed_.empty() && flow.button({"dobble/restore", ui.say("dobble.make.restore"), Look::gold})) {
    ask_page(ui.host, "restore", Json().text("link", removed_.back()));
    removed_.pop_back();
  }
  show_ready(ui, flow);
}

void Maker::open_blank(Ui& ui) {
  undecoded_.clear();
  note(draft_.open(ui, {.seed = ui.host.fresh_seed()}));
}

void Maker::show_kept(Ui& ui, Flow& flow, int index) {
  const auto [deck, link, title] = shelf_[index];
  const std::string id = concat({"dobble/deck/", index});
  const bool is_open = deck == open_id_;
  const float width = flow.width() - 2 * (kTouchSize + kSmallGap);
  const float height = quote_height(ui, title, width);
  Rect row = flow.row(std::max(height, kTouchSize), kSmallGap);
  if (is_open) ui.paint.fill(row.inset(-kSmallGap, -3), kGold.faded(0.24f), kButtonRadius);
  quote(ui, row.cut_left(width, kSmallGap).inset(0, (row.h - height) / 2), id, Role::text, title);
  row = row.inset(0, (row.h - kTouchSize) / 2);
  if (button(ui, row.cut_left(kTouchSize, kSmallGap),
             {concat({id, "/open"}), ui.say("dobble.make.open", {{"name", title}}), Look::plain,
              is_open ? Icon::check : Icon::forward, true, is_open}) &&
      !is_open) {
    open_link(ui, link);
  }
  if (!button(ui, row,
              {.id = concat({id, "/remove"}),
               .label = ui.say("dobble.make.remove", {{"name", title}}),
               .icon = Icon::close})) {
    return;
  }
  removed_.push_back(link);
  shelf_.erase(shelf_.begin() + index);
  ask_page(ui.host, "remove", Json().text("id", deck));
  if (is_open) open_blank(ui);
}

void Maker::show_ready(Ui& ui, Flow& flow) {
  flow.row(0, kSmallGap);
  flow.caption(ui.say("dobble.make.ready"));
  for (const Words decks : {Words(kSumDecks), Words(kLanguages)}) {
    for (const std::string_view deck : decks) {
      const std::string name = ui.say(concat({"dobble.make.ready.", deck}));
      if (!flow.button({concat({"dobble/ready/", deck}), name})) continue;
      ask_page(ui.host, "ready",
               Json().text("deck", deck).text("name", name).text("times", ui.say("dobble.make.times")));
    }
  }
}

}  // namespace kavics::dobble
