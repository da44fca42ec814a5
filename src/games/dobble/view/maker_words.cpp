// The box of words, what was read from it, and the choices of how to read it.
#include "games/dobble/view/maker.h"
#include "ui/widgets/quote.h"

namespace kavics::dobble {
namespace {

// More text than this would slow every pass, so the box shows the words that were read from it.
constexpr size_t kLongestShown = 20000;
// The others tell of something that was left out or may spoil the deck.
constexpr std::string_view kCalmRemarks[] = {"offer", "skipped", "unmarked", "unused", "read"};

}  // namespace

void Maker::edit_words(Ui& ui, Flow& flow) {
  file_chooser(ui, flow.row(kTouchSize, kSmallGap), kChooserId, ui.say("dobble.make.add"));
  if (!undecoded_.empty()) choose_encoding(ui, flow);
  const std::string name = ui.say("dobble.make.words");
  flow.caption(name);
  const std::string text =
      draft_.text().size() > kLongestShown ? lines_of(recipe().symbols.words) : draft_.text();
  if (const std::string* typed =
          text_field(ui, flow.row(116, 10), "dobble/words", name, text, Entry::lines)) {
    undecoded_.clear();
    note(draft_.type(ui, *typed));
  }

  const auto mention = [&](const Remark& remark) {
    const bool is_calm =
        std::find(std::begin(kCalmRemarks), std::end(kCalmRemarks), remark.kind) != std::end(kCalmRemarks);
    const int limit = remark.kind == "more" ? kMostSymbols : kLongestWord;
    quote_row(ui, flow, concat({"dobble/", remark.kind}), is_calm ? Role::status : Role::alert,
              ui.say(concat({"dobble.make.", remark.kind}), {{"words", remark.words}, {"limit", limit}}));
  };
  // Pairs are offered first, where they are seen without scrolling.
  const WordList& list = draft_.list();
  for (const bool is_offer : {true, false}) {
    for (const Remark& remark : list.remarks) {
      if ((remark.kind == "offer") == is_offer) mention(remark);
    }
    for (const Question& question : list.questions) {
      if ((question.name == "pairs" || question.name == "partner") == is_offer)
        ask_question(ui, flow, question);
    }
    if (!is_offer) continue;
    for (const Remark& warning : draft_.warnings()) mention(warning);
    show_predecessor(ui, flow);
  }
  if (recipe().symbols.own() == 0 && flow.button({"dobble/ready", ui.say("dobble.make.ready")})) {
    part_ = Part::decks;
    ui.focus("dobble/ready/times");
  }
}

void Maker::ask_question(Ui& ui, Flow& flow, const Question& question) {
  const std::string key = concat({"dobble.make.", question.name});
  Choice answers{.id = concat({"dobble/", question.name}), .label = ui.say(key)};
  for (const std::string& answer : question.answers) {
    if (answer == question.chosen) answers.chosen = count_of(answers.options);
    answers.options.push_back({answer, parse_count(answer) ? answer : ui.say(concat({key, ".", answer}))});
  }
  if (const auto picked = flow.choice(answers)) draft_.answer(ui, question.name, question.answers[*picked]);
}

void Maker::show_predecessor(Ui& ui, Flow& flow) {
  if (!draft_.predecessor() || !draft_.is_kept()) return;
  const std::string title = title_of(ui, *draft_.predecessor());
  quote_row(ui, flow, "dobble/left", Role::status, ui.say("dobble.make.left", {{"name", title}}));
  if (recipe().symbols.words.empty() || !flow.button({"dobble/replace", ui.say("dobble.make.replace")}))
    return;
  ask_page(ui.host, "remove", Json().text("id", open_id_));
  note(draft_.replace_predecessor(ui));
  ui.focus("dobble/words");
}

void Maker::choose_encoding(Ui& ui, Flow& flow) {
  quote_row(ui, flow, "dobble/undecoded", encoding_.empty() ? Role::alert : Role::status,
            ui.say("dobble.make.undecoded", {{"names", undecoded_}}));
  constexpr float kInset = 10;
  std::vector<std::string> labels;
  std::vector<Rect> rows;
  for (const auto& [encoding, words] : encodings_.remarks) {
    labels.push_back(concat({ui.say(concat({"dobble.make.encoding.", encoding})), ": ", words}));
    const float height = quote_height(ui, labels.back(), flow.width() - 2 * kInset);
    rows.push_back(flow.row(std::max(height + kInset, kTouchSize), kSmallGap));
  }
  const Rect all{rows[0].x, rows[0].y, rows[0].w, rows.back().bottom() - rows[0].y};
  const Ui::Group group(ui, {"dobble/encoding", Role::radiogroup, ui.say("dobble.make.encoding"), all});
  for (size_t index = 0; index < rows.size(); ++index) {
    const std::string& encoding = encodings_.remarks[index].kind;
    const std::string id = concat({"dobble/encoding/", encoding});
    const Rect row = rows[index];
    const bool is_chosen = encoding == encoding_;
    ui.paint.fill(row, is_chosen ? kGold.faded(0.3f) : ui.theme.raised, kButtonRadius);
    ui.paint.stroke(row, is_chosen ? ui.theme.ink : ui.theme.line, kButtonRadius, 1.5f);
    const float height = quote_height(ui, labels[index], row.w - 2 * kInset);
    quote(ui, row.inset(kInset, (row.h - height) / 2), concat({id, "/words"}), Role::text, labels[index]);
    if (ui.add({.id = id, .role = Role::radio, .label = labels[index], .rect = row, .on = is_chosen})) {
      // Another try at the same file starts no further deck.
      ask_page(ui.host, "decode",
               Json().text("encoding", encoding).text("origin", encoding_.empty() ? "file" : "answered"));
      encoding_ = encoding;
    }
  }
}

}  // namespace kavics::dobble
