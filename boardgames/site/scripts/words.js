// The scripts have no words of their own. The page carries them, in its language.
export const words = JSON.parse(document.querySelector("#words").textContent);
