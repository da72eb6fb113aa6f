import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { GameStorage } from '../storage/storage.ts';
import { useWatch } from './hooks.ts';

export const StorageContext = createContext<GameStorage | null>(null);

export function useStorage(): GameStorage {
  const storage = useContext(StorageContext);
  if (!storage) throw new Error('This is outside the page.');
  return storage;
}

export const useSettings = () => useWatch(useStorage().settings);
