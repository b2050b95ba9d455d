import puppeteer from 'puppeteer-core';
import { findTool, howToGet } from './tools.js';

const CHROMIUM_FLAGS = [
  '--disable-quic',
  '--disable-component-update',
  // WebGL without a graphics card.
  '--enable-unsafe-swiftshader',
  // Chromium refuses to start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/** Starts headless 'chromium' or 'firefox'. */
export function launch(name = 'chromium') {
  const executablePath = findTool(name);
  if (!executablePath) throw new Error(howToGet(name));
  const options = name === 'firefox' ? { browser: 'firefox' } : { args: CHROMIUM_FLAGS };
  return puppeteer.launch({ executablePath, protocolTimeout: 600_000, ...options });
}

/** A new page, with a list that collects its console errors and uncaught exceptions. */
export async function openPage(browser) {
  const page = await browser.newPage();
  const errors = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(String(error)));
  return { page, errors };
}
