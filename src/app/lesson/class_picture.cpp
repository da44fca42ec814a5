#include "app/lesson/item.h"
#include "app/lesson/views.h"
#include "core/moves.h"
#include "ui/widgets/label.h"

namespace kavics::lesson {
namespace {

constexpr int kMostPupils = 100'000;
constexpr int kMostAnswerButtons = 4;

// Its keys are `task`, a link; `answers` and `counts`, joined by dots, commonest first; `slip`, the actions
// that end in the commonest slip; and `show=slip`.
class ClassPicture final : public LessonView {
 public:
  explicit ClassPicture(const Start& start) : link_(start.fields.link()) {
    Fields& fields = start.fields;
    for (const Key* option : kOptionKeys) link_.erase(option->name);
    const Result<Item> item = Item::read(fields.exact("task"));
    if (!item || item->kind != Item::Kind::task) {
      fields.refuse(Phrase("lesson.bad_item", {{"value", excerpt(fields.exact("task"))}}));
      return;
    }
    task_ = item->link_for("");
    read_tally(fields);
    slip_ = fields.word("slip");
    for (const std::string& actions : {slip_, std::string(), fields.word("show") == "slip" ? slip_ : ""}) {
      if (const Problem problem = replay(actions)) fields.refuse(*problem);
    }
  }

  void show(Ui& ui, Rect area) override {
    const std::optional<std::string> chosen = show_bar(ui, area);
    open_->activity().show(ui, area);
    // The counts go by the nodes of the pass before.
    if (ui.motion.is_new(concat({"class/", static_cast<int>(area.w), "x", static_cast<int>(area.h)})))
      ui.again();
    if (!open_->task()->has_work()) show_counts(ui);
    if (!chosen) return;
    replay(*chosen);
    ui.motion.forget_all();
  }

  void save(Link& link) const override { link.fields = link_.fields; }
  void report(Report& report) const override { open_->activity().report(report); }
  bool has_own_bar() const override { return true; }

 private:
  struct Tally {
    std::string action;
    int pupils = 0;
  };

  void read_tally(Fields& fields) {
    const std::string actions = fields.word("answers");
    const std::string counts = fields.word("counts");
    const std::vector<std::string_view> numbers = split(counts, '.');
    for (const std::string_view action : split(actions, '.')) {
      const int64_t pupils =
          tally_.size() < numbers.size() ? parse_count(numbers[tally_.size()]).value_or(0) : 0;
      if (pupils < 1 || pupils > kMostPupils) {
        return fields.refuse(
            Phrase("link.bad_number",
                   {{"key", "counts"}, {"value", excerpt(counts)}, {"least", 1}, {"most", kMostPupils}}));
      }
      if (const Problem problem = replay(action)) return fields.refuse(*problem);
      tally_.push_back({std::string(action), static_cast<int>(pupils)});
    }
  }

  // The pause after the last action is left to run, so that the class sees the reply come.
  Problem replay(std::string_view actions) {
    Result<ItemScreen> screen = ItemScreen::open(task_);
    if (!screen) return screen.problem();
    open_.reset();
    open_.emplace(std::move(*screen));
    return read_moves(actions, [this](std::string_view action) {
      open_->activity().settle();
      return open_->activity().play(action);
    });
  }

  // Returns the actions to replay.
  std::optional<std::string> show_bar(Ui& ui, Rect& area) const {
    std::optional<std::string> chosen;
    Rect bar = cut_bar(area);
    const std::string results = ui.say("app.results");
    if (button(ui, bar.cut_left(bar.w < kRoomy ? bar.h : button_width(ui, results), kSmallGap),
               {"class/results", results, Look::plain, Icon::back}))
      ui.host.request("teacher", Json().text("page", "results"));
    ui.describe("title", Role::heading, ui.say("lesson.class"), bar);
    const std::string counts = ui.say("lesson.class.counts");
    const std::string slip = ui.say("lesson.class.slip");
    if (button(ui, bar.cut_left(button_width(ui, counts), kSmallGap),
               {.id = "class/counts", .label = counts, .enabled = open_->task()->has_work()}))
      chosen = "";
    if (!slip_.empty() && button(ui, bar.cut_right(button_width(ui, slip)), {"class/slip", slip, Look::gold}))
      chosen = slip_;

    const int shown = std::min(count_of(tally_), area.w < kRoomy ? 2 : kMostAnswerButtons);
    const Rect row = shown > 0 ? cut_bar(area) : Rect();
    for (int i = 0; i < shown; ++i) {
      const Rect place = row.column(i, shown, kSmallGap);
      const std::string answer = open_->task()->name_of(ui, tally_[i].action);
      const std::string whole = worded(ui, answer, tally_[i].pupils);
      const bool fits = ui.paint.width(whole, kCaption) + 2 * kGap <= place.w;
      const Button spec{.id = concat({"class/answer/", i}),
                        .label = fits ? whole : worded(ui, "…", tally_[i].pupils),
                        .spoken = whole};
      if (button(ui, place, spec)) chosen = tally_[i].action;
    }
    return chosen;
  }

  // How many pupils' answers choose what that node stands for.
  int pupils_at(const Node& node) const {
    const std::string move = lower_case(node.move);
    int pupils = 0;
    for (const Tally& tally : tally_) {
      for (const std::string& choice : open_->task()->choices_in(tally.action)) {
        const bool is_marked = node.role == Role::toggle && node.id.ends_with("/" + choice);
        if (move.empty() ? is_marked && node.parent == "stage" : move == choice) pupils += tally.pupils;
      }
    }
    return pupils;
  }

  // On the board as the pass before laid it out, or in a chart where an answer is not chosen on the board.
  void show_counts(Ui& ui) const {
    constexpr float kLeastRadius = 13;
    constexpr float kGrowth = 9;
    int all = 0;
    for (const Tally& tally : tally_) all += tally.pupils;
    Rect stage;
    bool has_counts = false;
    for (const Node& node : ui.nodes()) {
      if (node.id == "stage") stage = node.rect;
      const int pupils = node.rect.empty() ? 0 : pupils_at(node);
      if (pupils == 0) continue;
      has_counts = true;
      const float radius = kLeastRadius + kGrowth * std::min(pupils, all) / all;
      ui.paint.disc(node.rect.centre(), radius + 2, kWhite);
      ui.paint.disc(node.rect.centre(), radius, kNavy);
      ui.paint.text(node.rect.centre(), concat({pupils}), kStrong, kWhite);
      ui.describe("class/count/" + node.id, Role::text, worded(ui, node.label, pupils), node.rect);
    }
    if (!has_counts && !tally_.empty() && !stage.empty()) show_chart(ui, stage);
  }

  void show_chart(Ui& ui, Rect stage) const {
    constexpr int kMostBars = 8;
    card(ui, stage, ui.theme.card);
    Rect area = inside_stage(stage);
    const int bars =
        std::min({count_of(tally_), kMostBars, std::max(static_cast<int>(area.h / kTinyCell), 1)});
    area = Rect::around(area.centre(), area.w, std::min(area.h, bars * 1.3f * kSmallCell));
    for (int i = 0; i < bars; ++i) {
      const Rect whole = area.row(i, bars, kSmallGap);
      Rect row = whole;
      const std::string answer = open_->task()->name_of(ui, tally_[i].action);
      const Rect words = row.cut_left(row.w * 0.3f, kGap);
      label(ui, words, ui.paint.width(answer, kCaption) <= words.w ? answer : "…", kHeading, ui.theme.ink,
            kRight);
      const float share = static_cast<float>(tally_[i].pupils) / std::max(tally_[i].pupils, tally_[0].pupils);
      const Rect bar = row.cut_left(std::max(row.w * share, kSmallCell));
      ui.paint.fill(bar, kTeal, kSmallGap);
      label(ui, bar.inset(kSmallGap, 0), concat({tally_[i].pupils}), kStrong, kWhite, kRight);
      ui.describe(concat({"class/count/", i}), Role::text, worded(ui, answer, tally_[i].pupils), whole);
    }
  }

  static std::string worded(const Catalogue& strings, std::string_view answer, int pupils) {
    return strings.say("lesson.class.answer", {{"answer", answer}, {"count", pupils}});
  }

  Link link_;
  Link task_;
  std::vector<Tally> tally_;
  std::string slip_;
  std::optional<ItemScreen> open_;
};

}  // namespace

std::unique_ptr<Activity> open_class_picture(const Start& start) {
  return std::make_unique<ClassPicture>(start);
}

}  // namespace kavics::lesson
