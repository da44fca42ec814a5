#include "ui/widgets/read_aloud.h"

namespace kavics {

bool has_voice(const Ui& ui) { return !ui.is_figure && !ui.host.news("voice").empty(); }

void read_aloud(Ui& ui, Rect rect, Look look, std::string_view text) {
  if (!has_voice(ui)) return;
  const bool speaks = button(ui, rect,
                             {.id = "read-aloud",
                              .look = look,
                              .icon = Icon::speaker,
                              .spoken = ui.say("play.read_aloud"),
                              .is_round = true});
  // Other words silence those before them.
  if (ui.motion.is_new(concat({"read-aloud/", text})) || speaks)
    ui.host.request("speak", Json().text("text", speaks ? text : ""));
}

void read_aloud(Ui& ui, Flow& flow, std::string_view text) {
  if (has_voice(ui)) read_aloud(ui, flow.row(kTouchSize, kSmallGap).cut_left(kTouchSize), Look::plain, text);
}

}  // namespace kavics
