#include "games/dobble/view/explore.h"

#include "games/dobble/model/puzzles.h"
#include "games/dobble/view/size_choice.h"
#include "ui/widgets/panel.h"

namespace kavics::dobble {
namespace {

// The smallest size at which the formula fails.
constexpr int kFlawedSize = 5;

}  // namespace

Explore::Explore(const Start& start)
    : topic_(kTopic.read<Topic>(start.fields)),
      size_(read_size(start.fields, topic_ == Topic::formula ? kFlawedSize : kUsualSize)),
      seed_(start.seed) {
  open(start.fields);
}

int Explore::shown_size() const {
  if (topic_ == Topic::fano || topic_ == Topic::build) return kDeckSizes[0];
  return topic_ == Topic::missing ? kUsualSize : size_;
}

void Explore::open(Fields& fields) {
  exhibit_ = topic_ == Topic::formula   ? open_formula(fields, size_)
             : topic_ == Topic::build   ? open_building(fields)
             : topic_ == Topic::missing ? open_missing(fields, seed_)
                                        : open_crossing(fields, static_cast<Figure>(topic_), shown_size());
}

void Explore::save(Link& link) const {
  kTopic.write(link, topic_);
  kSize.write(link, shown_size());
  exhibit_->save(link);
}

void Explore::report(Report& report) const {
  const Deck deck = topic_ == Topic::missing ? Shortfall(seed_).present : *full_deck(shown_size());
  report.extras.raw("deck", Json::table(deck)).raw("names", Json::texts(names_));
}

void Explore::show(Ui& ui, Rect area) {
  const Panel panel(ui, area, ui.is_figure || area.h > 2 * kCompact);
  card(ui, panel.stage(), ui.theme.card);
  std::string remark;
  {
    const Ui::Group group(ui, {"stage", Role::group, ui.say("why.figure"), panel.stage()});
    remark = exhibit_->figure(ui, inside_stage(panel.stage()));
  }
  names_.clear();
  for (int symbol = 1; symbol <= full_count(shown_size()); ++symbol)
    names_.push_back(ui.say(concat({"dobble.picture.", symbol})));

  card(ui, panel.whole(), ui.theme.card);
  Flow flow(ui, "explore", ui.say("view.explore"), panel.whole());
  const Topic shown = topic_;
  const std::string key = concat({"dobble.topic.", kTopicWords[static_cast<int>(shown)]});
  const Choice topics = choice_of(ui, "tool", "dobble.topic", kTopicWords, static_cast<int>(shown));
  const auto picked =
      ui.is_figure ? std::nullopt : choice(ui, flow.row(choice_height(ui, topics, flow.width())), topics);
  flow.prompt(ui.say(concat({key, ".try"})));
  flow.remark(remark);
  exhibit_->controls(ui, flow);
  flow.row(0, kSmallGap);
  const bool has_sizes = shown == Topic::grid || shown == Topic::matrix || shown == Topic::formula;
  const bool resized = has_sizes && choose_size(ui, flow, "size", size_);
  if (ui.is_figure) {
    flow.end_figure();
  } else {
    flow.note(ui.say(concat({key, ".text"})));
    exhibit_->notes(ui, flow);
  }
  if (!picked && !resized) return;

  if (picked) topic_ = static_cast<Topic>(*picked);
  if (picked && topic_ == Topic::formula) size_ = kFlawedSize;
  // At that size the grid's lines are not straight, which is no way to meet them.
  if (picked && shown == Topic::formula && size_ == kFlawedSize) size_ = kUsualSize;
  seed_ = ui.host.fresh_seed();
  const Link bare;
  Fields fields(bare);
  open(fields);
}

}  // namespace kavics::dobble
