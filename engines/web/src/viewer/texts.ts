const english = {
    play: "Play",
    pause: "Pause",
    hour: "Time of day",
    level: "Level",
    lantern: "Lantern",
    fit: "Fit",
    view: "The level. Drag or use the arrow keys to pan; pinch, scroll or press + and - to zoom.",
    noWebGl: "This is a still picture, since this browser has no WebGL 2, or has it switched off.",
    lost: "The browser has taken the graphics away. The level comes back when it gives them back.",
    failed: "This is a still picture, since the level cannot be shown: ",
};

const chinese: typeof english = {
    play: "播放",
    pause: "暂停",
    hour: "时刻",
    level: "关卡",
    lantern: "提灯",
    fit: "适应",
    view: "关卡画面。拖动或按方向键平移；双指缩放、滚动或按 + 和 - 缩放。",
    noWebGl: "此浏览器不支持或已关闭 WebGL 2，因此只显示静态图片。",
    lost: "浏览器收回了图形上下文，恢复后关卡会重新显示。",
    failed: "无法显示关卡，因此只显示静态图片：",
};

export const texts = navigator.language.startsWith("zh") ? chinese : english;
