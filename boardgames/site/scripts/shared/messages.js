// The scripts have no messages of their own. The page carries them, in its language.
export const messages = JSON.parse(document.querySelector("#script-messages").textContent);
