// Gets the compiled library, and then one request at a time.

import { initSync } from "../../generated/core";
import { call, messageOf } from "./call";
import type { Answer, Found, Request } from "./types";

const post: (answer: Answer) => void = (answer) => self.postMessage(answer);

async function readPicture(picture: ImageBitmap): Promise<Found> {
  const { width, height } = picture;
  call({ job: "fits", width, height });
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas?.drawImage(picture, 0, 0);
  const pixels = canvas?.getImageData(0, 0, width, height).data ?? [];
  return call({ job: "screenshot", width, height }, new Uint8Array(pixels));
}

/** A file's name and type may lie, so a picture is whatever the browser can decode. */
async function read(request: Request<"read">): Promise<Found> {
  const picture = await createImageBitmap(request.file).catch(() => null);
  if (picture) return readPicture(picture);
  if (request.file.type.startsWith("image/")) throw new Error("this picture cannot be decoded; save it as PNG or JPEG");
  return call(request, new Uint8Array(await request.file.arrayBuffer()));
}

self.onmessage = async ({ data }: MessageEvent<{ module: WebAssembly.Module } | Request>): Promise<void> => {
  try {
    if ("module" in data) initSync(data);
    else post({ reply: data.job === "read" ? await read(data) : call(data, undefined, (news) => post({ news })) });
  } catch (error) {
    post({
      error: messageOf(error),
      isBroken: error instanceof WebAssembly.RuntimeError || error instanceof RangeError,
    });
  }
};
