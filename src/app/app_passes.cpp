// When the app lays its screen out, draws it and saves it.
#include "app/app.h"
#include "app/modules.h"

namespace kavics {
namespace {

// A tap needs one pass to act, one to show the result, and at most two for scrolling to catch up.
constexpr int kMostPasses = 5;

}  // namespace

void App::update(double now) {
  lay_out(now);
  if (save()) lay_out_again(now);
}

void App::lay_out(double now) {
  // What a command does may depend on what another tab has written.
  ui_.host.device().forget_reads();
  ui_.host.tab().forget_reads();
  run_passes(now, false);
  note_owner();
  is_unsaved_ = true;
}

bool App::draw(double now, bool follows_frame) {
  const bool ends_pause = ui_.motion.ends_pause(now);
  cache_reads(true);
  const bool is_part_drawn = follows_frame && !destination_ && ui_.redraw_moving_part(now);
  cache_reads(false);
  if (is_part_drawn && !ui_.needs_whole_pass()) return false;

  const int visits = visits_;
  const int passes = run_passes(now, true);
  if (visits != visits_) note_owner();
  return ends_pause || is_part_drawn || passes > 1 || visits != visits_ || !ui_.motion.is_moving();
}

bool App::save() {
  if (!std::exchange(is_unsaved_, false)) return false;
  keep();
  const bool is_refused = ui_.host.device().take_refusal();
  has_lost_writes_ = has_lost_writes_ || is_refused;
  note_owner();
  if (!is_refused || std::exchange(has_said_unsaved_, true)) return false;
  alert_ = Phrase("app.unsaved");
  alert_link_.reset();
  return true;
}

void App::cache_reads(bool on) const {
  ui_.host.device().cache_reads(on);
  ui_.host.tab().cache_reads(on);
}

int App::run_passes(double now, bool draws) {
  int passes = 0;
  for (bool again = true; again && passes < kMostPasses;) {
    ++passes;
    if (destination_) follow_destination();
    // A message has been dealt with once the game goes on.
    if (alert_ && alert_link_ && screen_.position().text() != alert_link_) alert_.reset();
    cache_reads(true);
    load_language(wanted_language(screen_.options.language));
    text_percent_ = text_size(ui_.host);
    scale_ = screen_.options.figure ? scale_for_figure(display_.size, text_percent_)
                                    : scale_for(display_.size, text_percent_, ground().has_value());
    ui_.reading_scale = scale_.reading;
    // A pass that acts on input is followed by another, so its picture would never be seen.
    ui_.begin_pass(scale_.layout, display_.pixel_ratio * scale_.zoom, now, display_.reduced_motion,
                   draws && !ui_.input.has_signal());
    show({0, 0, scale_.layout.x, scale_.layout.y});
    again = ui_.end_pass();
    cache_reads(false);
    if (std::optional<Link> chosen = ui_.take_destination()) {
      destination_ = screen_.lead_to(std::move(*chosen));
      forget_failed_module(ui_.host, *destination_);
      again = true;
    }
  }
  return passes;
}

}  // namespace kavics
