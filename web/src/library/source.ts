// What the user brought, in a form that a worker can take. WebKit's workers cannot read a `Blob` from disk.

export type Source = string | ArrayBuffer | ImageData;

/** No board needs more, and an older iPhone has no canvas for much more. */
const LONGEST_SIDE = 3000;

/** A file's name and type may lie, so a picture is whatever the browser can decode. */
export async function sourceOf(brought: string | Blob): Promise<Source> {
  if (typeof brought === "string") return brought;
  const picture = await createImageBitmap(brought).catch(() => null);
  if (!picture) return brought.arrayBuffer();
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const width = Math.ceil(picture.width * scale);
  const height = Math.ceil(picture.height * scale);
  const canvas = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  canvas?.drawImage(picture, 0, 0, width, height);
  return canvas?.getImageData(0, 0, width, height) ?? brought.arrayBuffer();
}
