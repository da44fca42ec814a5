#pragma once

#include "app/scale.h"
#include "app/screen.h"

namespace kavics {

struct Display {
  Point size;  // CSS pixels
  float pixel_ratio = 1;
  bool dark = false;
  bool reduced_motion = false;
};

// The whole product behind a few commands, with no window of its own. Commands change the state at once;
// update() lays the screen out, which lists its nodes, and draw() also makes its picture.
class App {
 public:
  App() { screen_.storage = std::make_unique<Storage>(ui_.host.scratch()); }

  Ui& ui() { return ui_; }

  void set_display(const Display& display);
  // The browser's languages, best first, joined by commas.
  void set_browser_languages(std::string_view languages);

  // The resources that must be there before open(): a catalogue that is not, and always the view's modules,
  // since only the page knows whether they are linked.
  std::vector<std::string> needs_of(std::string_view address);
  // A refusal is shown, and comes back in words.
  // `is_return` is for an address that Back or Forward has come to: it may be of a game that has gone on
  // since.
  std::optional<std::string> open(std::string_view address, bool is_return = false);
  // Where a step of the browser's history leads: to its address, unless that shows the work of a player who
  // has been removed or has handed the tablet on. `owner` is what owner() said of it.
  std::string destination_of(std::string_view address, std::string_view owner, bool is_reload) const;
  std::optional<std::string> play(std::string_view move);
  void warn(const Phrase& message);

  void point(PointerEvent event);
  void turn_wheel(Point at, float pixels);
  void page_hidden();
  // Another tab, or one of the teacher's pages, has written to the store.
  void store_changed();
  bool is_busy() const { return screen_.activity && screen_.activity->is_busy(); }
  void work() { screen_.activity->work(); }

  // Lays the screen out, and saves what has changed.
  void update(double now);
  // The same, but it leaves the saving until save(), which must come before the next command.
  void lay_out(double now);
  // As lay_out(), but it draws, and reads no entry that has been read before. Returns false for a frame of
  // animation: one that is followed by another, and in which no pause has ended and no input was acted on.
  // If nothing has happened since the last frame, it may draw only what moves.
  bool draw(double now, bool follows_frame = false);
  bool is_unsaved() const { return is_unsaved_; }
  // Returns whether the screen must now say that the browser has refused a write.
  bool save();
  // Shows what save() has added to the screen.
  void lay_out_again(double now) { run_passes(now, false); }
  // For a caller who has seen link() change in a frame.
  void note_unsaved() { is_unsaved_ = true; }

  std::string state() const;
  std::string link() const { return screen_.link().text(); }
  // The id of the player whose work is on the screen, or nothing.
  const std::string& owner() const { return owner_; }
  // Counts the moves from screen to screen, each of which Back should undo.
  int visits() const { return visits_; }
  std::string title() const;
  const std::string& language() const { return language_; }
  Colour background() const;
  // Of a figure, in CSS pixels; otherwise 0.
  float needed_height() const { return ui_.is_figure ? needed_height_ * scale_.zoom : 0; }
  const Scale& scale() const { return scale_; }
  // The text size that it was laid out with.
  int text_percent() const { return text_percent_; }

 private:
  Problem enter(const Link& link);
  // Opens a view as it was left, or else as `link` says.
  // After a tap it may be one that is only waiting, and Explore and Why take the rule of the open game.
  Problem resume(Link link, const Options& options, bool is_tapped);
  void go_home();
  bool shows_work_unknown_to(const Storage& other) const;
  void keep();
  void note_owner();
  // Returns how many it took.
  int run_passes(double now, bool draws);
  void cache_reads(bool on) const;
  std::string refuse(const Phrase& problem);
  std::string wanted_language(std::string_view chosen) const;
  void load_language(const std::string& language);
  void switch_language();
  void follow_destination();
  void show(Rect area);
  void show_home(Rect area);
  void show_replay_note(Rect& area);
  void show_alert(Rect& area);
  std::optional<Colour> ground() const {
    return screen_.activity ? screen_.activity->ground() : std::nullopt;
  }

  Ui ui_;
  Display display_;
  Scale scale_;
  int text_percent_ = 100;
  Screen screen_;
  // Of a view without a record, as keep() last saw it.
  std::string kept_link_;
  // An embed whose link was refused has no game to show, and must not offer the others.
  bool is_stranded_ = false;
  // Where the player wants to go, until that view's modules have arrived.
  std::optional<Link> destination_;
  Problem alert_;
  std::string browser_language_{kLanguages[0]};
  std::string language_;
  int catalogue_revision_ = 0;
  // The position that the alert is about. With none it stays until it is closed.
  std::optional<std::string> alert_link_;
  bool is_unsaved_ = false;
  bool has_lost_writes_ = false;
  // On this screen.
  bool has_said_unsaved_ = false;
  std::string owner_;
  int visits_ = 0;
  float needed_height_ = 0;
};

}  // namespace kavics
