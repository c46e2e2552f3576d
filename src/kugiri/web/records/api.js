// The one way to the server's routes.

import { loadAtlas } from "../puzzle/charts.js";
import { API_TEXT } from "../text/records.js";

/** A refusal or a silence. The message is fit to show. */
export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 when no usable answer came
   * @param {number} [retryMs] how long the server asks to be left alone
   */
  constructor(message, status, retryMs = 0) {
    super(message);
    this.status = status;
    this.retryMs = retryMs;
  }

  /** Whether the same request may yet succeed. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/**
 * @typedef {object} Call
 * @property {string} [method] by default POST with a body, and GET without
 * @property {unknown} [body] sent as JSON, unless it is a Blob
 * @property {boolean} [blob] the reply is a file, not JSON
 * @property {string} [token] the player's
 * @property {number} [timeoutMs]
 * @property {AbortSignal} [signal] cancels the request, and with it the server's work
 * @property {boolean} [keepalive] lets the request outlive the page
 */

/** False in the static export, where whatever needs a server should be left out. */
export async function hasServer() {
  return loadAtlas().then(
    ({ server }) => server,
    () => false,
  );
}

/**
 * Calls a route and returns its JSON. Throws an ApiError, or the signal's reason once it aborts.
 * @param {string} route such as `records/sashigane-001`
 * @param {Call} [call]
 * @returns {Promise<any>}
 */
export async function api(route, call = {}) {
  const { method, body, blob, token, timeoutMs, signal, keepalive } = call;
  const type = body instanceof Blob ? "application/octet-stream" : "application/json";
  const late = new AbortController();
  const timer = timeoutMs === undefined ? undefined : setTimeout(() => late.abort(), timeoutMs);
  try {
    const response = await fetch(`api/${route}`, {
      method: method ?? (body === undefined ? "GET" : "POST"),
      headers: {
        ...(body !== undefined && { "Content-Type": type }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.any(signal ? [signal, late.signal] : [late.signal]),
      keepalive,
    });
    if (!response.ok) throw await refusal(response);
    if (blob) return await response.blob();
    return response.status === 204 ? null : await response.json();
  } catch (error) {
    signal?.throwIfAborted();
    throw error instanceof ApiError ? error : new ApiError(API_TEXT.silent, 0);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Like `api`, for work in the server's queue: while that is full, it waits as told and asks again.
 * @param {string} route
 * @param {Call & {onBusy?: () => void}} [call]
 * @returns {Promise<any>}
 */
export async function queued(route, call = {}) {
  for (let tries = 1; ; tries++) {
    try {
      return await api(route, call);
    } catch (error) {
      if (!(error instanceof ApiError && error.retryMs) || tries === 10) throw error;
      call.onBusy?.();
      await delay(error.retryMs);
    }
  }
}

/** @param {number} ms */
export function delay(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * A proxy's error page has no `detail`.
 * @param {Response} response
 */
async function refusal(response) {
  const detail = (await response.json().catch(() => null))?.detail;
  const message = typeof detail === "string" ? detail : API_TEXT.failed(response.status);
  const seconds = Number(response.headers.get("Retry-After")) || 0;
  return new ApiError(message, response.status, seconds * 1000);
}
