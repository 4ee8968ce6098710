// The part of Tiled's scripting interface that duskline.js uses, for the type checker.

interface Asset {
    readonly fileName: string;
    readonly modified: boolean;
    readonly isTileMap: boolean;
}

declare class Process {
    readonly exitCode: number;
    start(program: string, parameters: string[]): boolean;
    waitForFinished(milliseconds: number): boolean;
    readStdErr(): string;
    close(): void;
}

declare const Qt: { readonly application: { readonly arguments: string[] } };

declare const tiled: {
    readonly activeAsset: Asset | null;
    readonly assetSaved: { connect(listener: (asset: Asset) => void): void };
    alert(text: string, title: string): void;
    confirm(text: string, title: string): boolean;
    log(text: string): void;
    trigger(action: string): void;
    registerAction(id: string, run: () => void): { text: string };
    extendMenu(menu: string, items: { action?: string; separator?: boolean }[]): void;
    registerMapFormat(
        id: string,
        format: { name: string; extension: string; write(map: Asset, file: string): string | undefined }
    ): void;
};
