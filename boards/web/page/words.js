// What the page itself says, in the language that the firmware is set to.

import { find } from "./dom.js";

const WORDS = {
  title: ["Haedal", "해달"],
  menu: ["Share, save and restore", "공유, 저장, 복원"],
  fullScreen: ["Full screen", "전체 화면"],
  seat: ["Seat {0}'s button:", "{0}번 자리 버튼:"],
  ok: ["OK", "확인"],
  close: ["Close", "닫기"],
  share: ["Share the result", "결과 공유하기"],
  turn: ["Turn the picture", "화면 돌리기"],
  record: ["Download this match", "이 경기 기록 내려받기"],
  records: ["Download all matches", "모든 경기 기록 내려받기"],
  backup: ["Save a backup", "백업 저장하기"],
  restore: ["Restore a backup", "백업 복원하기"],
  install: ["Add to the home screen", "홈 화면에 추가하기"],
  update: ["Update now", "지금 업데이트하기"],
  licences: ["Licences", "라이선스"],
  keptHere: [
    "Matches are kept only in this browser. Save a backup now and then.",
    "경기는 이 브라우저에만 저장돼요. 가끔 백업해 두세요.",
  ],
  downloaded: ["Sent to your downloads: {0}", "내려받기를 시작했어요: {0}"],
  couldNot: ["That did not work: {0}", "하지 못했어요: {0}"],
  unread: ["These matches cannot be read, and are left out: {0}", "읽을 수 없어서 뺀 경기: {0}"],
  replace: [
    "Replace what is here with this backup?\n\nMatches here: {0}\nMatches in the backup: {1}\n\nWhat is here is downloaded first.",
    "지금 있는 내용을 이 백업으로 바꿀까요?\n\n지금 있는 경기: {0}개\n백업에 든 경기: {1}개\n\n지금 있는 내용은 먼저 파일로 내려받아요.",
  ],
  restored: ["The backup is restored. Matches: {0}", "백업을 복원했어요. 경기 {0}개가 들어 있어요."],
  "not-a-backup": [
    "{0} is not a Haedal backup. Nothing was changed.",
    "해달 백업이 아니라서 복원하지 않았어요: {0}",
  ],
  damaged: [
    "{0} is damaged or incomplete. Nothing was changed.",
    "손상됐거나 잘린 파일이라서 복원하지 않았어요: {0}",
  ],
  newer: [
    "{0} is from a newer Haedal. Update this one to restore it.",
    "더 높은 버전의 해달이 만든 백업이에요. 업데이트한 뒤에 복원하세요: {0}",
  ],
  "other-size": [
    "{0} is from a board whose storage has another size. Nothing was changed.",
    "저장 공간의 크기가 다른 보드의 백업이라서 복원하지 않았어요: {0}",
  ],
  notSaving: [
    "This browser's storage is blocked or full. Play on, but save a backup from the ☰ menu before you close the page.",
    "브라우저의 저장 공간이 막혀 있거나 가득 찼어요. 계속할 수는 있지만, 페이지를 닫기 전에 ☰ 메뉴에서 백업을 저장하세요.",
  ],
  savingAgain: ["Saving works again, and nothing was lost.", "다시 저장하고 있어요. 빠진 내용은 없어요."],
  plainHttp: [
    "On a plain-HTTP address the screen may go to sleep, and Haedal cannot be installed or opened offline. Matches are saved as usual.",
    "HTTP 주소에서는 화면이 저절로 꺼질 수 있고, 해달을 설치하거나 인터넷 없이 열 수 없어요. 경기는 평소처럼 저장돼요.",
  ],
  otherTab: [
    "Haedal is already open in another tab or window, and two would write over each other's scores.\nUse that one, or close it to go on here.",
    "해달이 다른 탭이나 창에 이미 열려 있어요. 둘을 함께 쓰면 서로 점수를 덮어써요.\n그쪽을 쓰거나, 그쪽을 닫고 여기서 이어 하세요.",
  ],
  failed: [
    "Haedal could not go on. What was saved is kept. Reload the page to try again.",
    "해달을 실행하지 못했어요. 저장된 내용은 그대로 있으니 페이지를 새로 고쳐 보세요.",
  ],
};

let spoken = "";

/**
 * @param {keyof typeof WORDS} key
 * @param {(string | number)[]} facts
 */
export function say(key, ...facts) {
  const [english, korean] = WORDS[key];
  return (spoken === "ko" ? korean : english).replace(/\{(\d)\}/g, (_, place) => String(facts[place]));
}

/** @param {string} chosen empty for the browser's own */
export function setLanguage(chosen) {
  const language = chosen || (navigator.language.startsWith("ko") ? "ko" : "en");
  if (language === spoken) return;
  spoken = document.documentElement.lang = language;
  document.title = say("title");
  for (const element of document.querySelectorAll("[data-words], [data-label]")) {
    const { words, label } = /** @type {HTMLElement} */ (element).dataset;
    const text = say(/** @type {keyof typeof WORDS} */ (words ?? label));
    if (words) element.textContent = text;
    else element.setAttribute("aria-label", text);
  }
}

/**
 * Stays until it is dismissed, while play goes on.
 * @param {string} text
 */
export function notify(text) {
  const notice = find("#notice");
  notice.hidden = false;
  find("#notice p").textContent = text;
  find("#notice button").onclick = () => {
    notice.hidden = true;
  };
}

/**
 * Takes the table's place, when there can be no play.
 * @param {string} text
 */
export function drawCurtain(text) {
  find("#curtain").hidden = false;
  find("#curtain p").textContent = text;
}
