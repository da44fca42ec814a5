import type { Engine } from './engine';

/** Serves src/ui/widgets/read_aloud.cpp. A voice that is not local would send the words to a server. */
export function serveSpeech(engine: Engine): void {
  const synthesis = window.speechSynthesis as SpeechSynthesis | undefined;
  if (!synthesis) return;
  let voice: SpeechSynthesisVoice | undefined;
  let language = document.documentElement.lang;
  let isSpeaking = false;

  const chooseVoice = (): void => {
    const own = synthesis
      .getVoices()
      .filter(({ localService, lang }) => localService && lang.split(/[-_]/)[0] === language);
    const had = voice;
    voice = own.find((each) => each.default) ?? own[0];
    if (!had !== !voice) engine.send('deliver', 'voice', voice ? 'ready' : '');
  };
  const speak = (text: string): void => {
    // Cancelling would also silence a portal that speaks round an embed.
    if (isSpeaking) synthesis.cancel();
    isSpeaking = false;
    if (!text || !voice) return;
    synthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
    isSpeaking = true;
  };

  engine.listen(({ screen, requests }, command) => {
    if (command === 'hidden' || screen?.mirror?.order?.includes('read-aloud') === false) speak('');
    for (const request of requests) if (request.kind === 'speak') speak(request.text);
    if (!screen || screen.language === language) return;
    language = screen.language;
    // The other listeners have yet to hear this reply.
    queueMicrotask(chooseVoice);
  });
  synthesis.onvoiceschanged = chooseVoice;
  // Safari 15 has no such event, and no voices until they have been asked for.
  setTimeout(chooseVoice, 1000);
  chooseVoice();
}
