// The deck's name and file, and the decks that this device keeps.
#include "games/dobble/view/maker.h"
#include "ui/widgets/quote.h"

namespace kavics::dobble {
namespace {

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
